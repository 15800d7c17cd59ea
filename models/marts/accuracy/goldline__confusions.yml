version: 2

models:
  - name: goldline__confusions
    description: >-
      One row per run, label basis, customer, class and mix-up: which entity type, category or
      boolean was taken for which.
    config:
      alias: confusions
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_confusions_key
          arguments:
            columns: [run_id, label_basis, customer_id, doc_class, confusion_kind, field_name, expected, got]
