version: 2

models:
  - name: goldline__run_summary
    description: >-
      One row per run and label basis, over all customers and classes. A total can hide a weak
      class: read class_accuracy too.
    config:
      alias: run_summary
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_run_summary_key
          arguments:
            columns: [run_id, label_basis]
