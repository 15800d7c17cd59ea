version: 2

models:
  - name: goldline__window_calibration_bins
    description: >-
      One row per label basis, customer, class and confidence bin, for production in the current
      window.
    config:
      alias: window_calibration_bins
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_window_calibration_bins_key
          arguments:
            columns: [run_id, label_basis, customer_id, doc_class, bin]
