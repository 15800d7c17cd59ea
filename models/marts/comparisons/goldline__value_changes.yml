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
      - {name: run_id, data_type: string}
      - {name: compare_to, data_type: string}
      - {name: label_basis, data_type: string}
      - {name: customer_id, data_type: string}
      - {name: doc_class, data_type: string}
      - {name: document_id, data_type: string}
      - {name: field_name, data_type: string}
      - {name: change_number, data_type: bigint}
      - {name: change, data_type: string}
      - {name: expected_value, data_type: string}
      - {name: extracted_value, data_type: string}
      - {name: compared_value, data_type: string}
      - {name: outcome, data_type: string}
      - {name: compared_outcome, data_type: string}
      - {name: reason, data_type: string}
