version: 2

models:
  - name: goldline__field_verdicts
    description: >-
      One row per judged value: what was expected, what came back, the outcome and why. Every count
      in every other mart derives from it.
    config:
      alias: field_verdicts
      contract: {enforced: true}
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_field_verdicts_key
          arguments:
            columns: [run_id, document_id, field_name, value_number]
    columns:
      - {name: run_id, data_type: string, description: '{{ doc("goldline_run_id") }}'}
      - {name: label_basis, data_type: string, description: '{{ doc("goldline_label_basis") }}'}
      - {name: customer_id, data_type: string, description: '{{ doc("goldline_customer_id") }}'}
      - {name: doc_class, data_type: string, description: '{{ doc("goldline_doc_class") }}'}
      - {name: document_id, data_type: string, description: '{{ doc("goldline_document_id") }}'}
      - {name: field_name, data_type: string, description: '{{ doc("goldline_field_name") }}'}
      - {name: value_number, data_type: bigint, description: '{{ doc("goldline_value_number") }}'}
      - {name: outcome, data_type: string, description: '{{ doc("goldline_outcome") }}'}
      - {name: reason, data_type: string, description: '{{ doc("goldline_reason") }}'}
      - {name: error_kind, data_type: string, description: '{{ doc("goldline_error_kind") }}'}
      - {name: message, data_type: string, description: '{{ doc("goldline_message") }}'}
      - {name: expected_value, data_type: string, description: '{{ doc("goldline_expected_value") }}'}
      - {name: extracted_value, data_type: string, description: '{{ doc("goldline_extracted_value") }}'}
      - {name: expected_parsed, data_type: string, description: '{{ doc("goldline_expected_parsed") }}'}
      - {name: extracted_parsed, data_type: string, description: '{{ doc("goldline_extracted_parsed") }}'}
      - {name: confidence, data_type: double, description: '{{ doc("goldline_confidence") }}'}
      - {name: rule_id, data_type: string, description: '{{ doc("goldline_rule_id") }}'}
      - {name: field_type, data_type: string, description: '{{ doc("goldline_field_type") }}'}
      - {name: match_rule, data_type: string, description: '{{ doc("goldline_match_rule") }}'}
      - {name: is_required, data_type: boolean, description: '{{ doc("goldline_is_required") }}'}
      - {name: is_list, data_type: boolean, description: '{{ doc("goldline_is_list") }}'}
      - {name: is_labelled_absent, data_type: boolean, description: '{{ doc("goldline_is_labelled_absent") }}'}
      - {name: is_only_value, data_type: boolean, description: '{{ doc("goldline_is_only_value") }}'}
      - {name: processed_date, data_type: date, description: '{{ doc("goldline_processed_date") }}'}
      - {name: expected_item_id, data_type: string, description: '{{ doc("goldline_expected_item_id") }}'}
      - {name: extracted_item_id, data_type: string, description: '{{ doc("goldline_extracted_item_id") }}'}
      - {name: expected_span_start, data_type: bigint, description: '{{ doc("goldline_expected_span_start") }}'}
      - {name: expected_span_end, data_type: bigint, description: '{{ doc("goldline_expected_span_end") }}'}
      - {name: extracted_span_start, data_type: bigint, description: '{{ doc("goldline_extracted_span_start") }}'}
      - {name: extracted_span_end, data_type: bigint, description: '{{ doc("goldline_extracted_span_end") }}'}
      - {name: cleared_by, data_type: string, description: '{{ doc("goldline_cleared_by") }}'}
