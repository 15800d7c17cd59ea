version: 2

models:
  - name: goldline__value_changes
    description: >-
      One row per value that is an error in just one of two compared runs.
    config:
      alias: value_changes
      contract: {enforced: true}
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_value_changes_key
          arguments:
            columns: [run_id, compare_to, document_id, field_name, change_number]
    columns:
      - {name: run_id, data_type: string, description: '{{ doc("goldline_run_id") }}'}
      - {name: compare_to, data_type: string, description: '{{ doc("goldline_compare_to") }}'}
      - {name: label_basis, data_type: string, description: '{{ doc("goldline_label_basis") }}'}
      - {name: customer_id, data_type: string, description: '{{ doc("goldline_customer_id") }}'}
      - {name: doc_class, data_type: string, description: '{{ doc("goldline_doc_class") }}'}
      - {name: document_id, data_type: string, description: '{{ doc("goldline_document_id") }}'}
      - {name: field_name, data_type: string, description: '{{ doc("goldline_field_name") }}'}
      - {name: change_number, data_type: bigint, description: '{{ doc("goldline_change_number") }}'}
      - {name: change, data_type: string, description: '{{ doc("goldline_change") }}'}
      - {name: expected_value, data_type: string, description: '{{ doc("goldline_expected_value") }}'}
      - {name: extracted_value, data_type: string, description: '{{ doc("goldline_extracted_value") }}'}
      - {name: compared_value, data_type: string, description: '{{ doc("goldline_compared_value") }}'}
      - {name: outcome, data_type: string, description: '{{ doc("goldline_outcome") }}'}
      - {name: compared_outcome, data_type: string, description: '{{ doc("goldline_compared_outcome") }}'}
      - {name: reason, data_type: string, description: '{{ doc("goldline_reason") }}'}
