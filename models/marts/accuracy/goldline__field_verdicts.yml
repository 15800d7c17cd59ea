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
      - {name: run_id, data_type: string}
      - {name: label_basis, data_type: string}
      - {name: customer_id, data_type: string}
      - {name: doc_class, data_type: string}
      - {name: document_id, data_type: string}
      - {name: field_name, data_type: string}
      - {name: value_number, data_type: bigint}
      - {name: outcome, data_type: string}
      - {name: reason, data_type: string}
      - {name: error_kind, data_type: string}
      - {name: message, data_type: string}
      - {name: expected_value, data_type: string}
      - {name: extracted_value, data_type: string}
      - {name: expected_parsed, data_type: string}
      - {name: extracted_parsed, data_type: string}
      - {name: confidence, data_type: double}
      - {name: rule_id, data_type: string}
      - {name: field_type, data_type: string}
      - {name: match_rule, data_type: string}
      - {name: is_required, data_type: boolean}
      - {name: is_list, data_type: boolean}
      - {name: is_labelled_absent, data_type: boolean}
      - {name: is_only_value, data_type: boolean}
      - {name: processed_date, data_type: date}
      - {name: expected_item_id, data_type: string}
      - {name: extracted_item_id, data_type: string}
      - {name: expected_span_start, data_type: bigint}
      - {name: expected_span_end, data_type: bigint}
      - {name: extracted_span_start, data_type: bigint}
      - {name: extracted_span_end, data_type: bigint}
