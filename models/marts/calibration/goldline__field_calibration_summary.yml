version: 2

models:
  - name: goldline__field_calibration_summary
    description: >-
      One row per run, label basis, customer, class and field: how well confidence predicts being
      right.
    config:
      alias: field_calibration_summary
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_field_calibration_summary_key
          arguments:
            columns: [run_id, label_basis, customer_id, doc_class, field_name]
