version: 2

models:
  - name: goldline__field_accuracy
    description: >-
      One row per run, label basis, customer, class and field.
    config:
      alias: field_accuracy
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_field_accuracy_key
          arguments:
            columns: [run_id, label_basis, customer_id, doc_class, field_name]
