version: 2

models:
  - name: goldline__field_calibration_bins
    description: >-
      One row per run, label basis, customer, class, field and confidence bin that holds a value.
    config:
      alias: field_calibration_bins
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_field_calibration_bins_key
          arguments:
            columns: [run_id, label_basis, customer_id, doc_class, field_name, bin]
