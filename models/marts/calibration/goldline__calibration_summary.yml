version: 2

models:
  - name: goldline__calibration_summary
    description: >-
      One row per run, label basis, customer and class: how well confidence predicts being right.
      Synthetic labels are left out.
    config:
      alias: calibration_summary
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_calibration_summary_key
          arguments:
            columns: [run_id, label_basis, customer_id, doc_class]
