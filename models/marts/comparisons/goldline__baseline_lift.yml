version: 2

models:
  - name: goldline__baseline_lift
    description: >-
      One row per run, baseline run on the same eval set, label basis and class.
    config:
      alias: baseline_lift
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_baseline_lift_key
          arguments:
            columns: [run_id, baseline_run_id, label_basis, doc_class]
