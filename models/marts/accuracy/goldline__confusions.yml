version: 2

models:
  - name: goldline__confusions
    description: >-
      One row per run, label basis, customer, class and mix-up: which entity type, category or
      boolean was taken for which.
    config:
      alias: confusions
      contract: {enforced: true}
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_confusions_key
          arguments:
            columns: [run_id, label_basis, customer_id, doc_class, confusion_kind, field_name, expected, got]
    columns:
      - {name: run_id, data_type: string, description: '{{ doc("goldline_run_id") }}'}
      - {name: label_basis, data_type: string, description: '{{ doc("goldline_label_basis") }}'}
      - {name: customer_id, data_type: string, description: '{{ doc("goldline_customer_id") }}'}
      - {name: doc_class, data_type: string, description: '{{ doc("goldline_doc_class") }}'}
      - {name: confusion_kind, data_type: string, description: '{{ doc("goldline_confusion_kind") }}'}
      - {name: field_name, data_type: string, description: '{{ doc("goldline_field_name") }}'}
      - {name: expected, data_type: string, description: '{{ doc("goldline_confusions_expected") }}'}
      - {name: got, data_type: string, description: '{{ doc("goldline_confusions_got") }}'}
      - {name: value_count, data_type: bigint, description: '{{ doc("goldline_confusions_value_count") }}'}
