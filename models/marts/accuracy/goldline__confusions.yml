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
      - {name: run_id, data_type: string}
      - {name: label_basis, data_type: string}
      - {name: customer_id, data_type: string}
      - {name: doc_class, data_type: string}
      - {name: confusion_kind, data_type: string}
      - {name: field_name, data_type: string}
      - {name: expected, data_type: string}
      - {name: got, data_type: string}
      - {name: value_count, data_type: bigint}
