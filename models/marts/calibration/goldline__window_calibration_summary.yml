version: 2

models:
  - name: goldline__window_calibration_summary
    description: >-
      One row per label basis, customer and class, for production in the current window. The audited
      rows are the disclosure.
    config:
      alias: window_calibration_summary
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_window_calibration_summary_key
          arguments:
            columns: [run_id, label_basis, customer_id, doc_class]
