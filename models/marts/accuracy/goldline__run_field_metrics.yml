version: 2

models:
  - name: goldline__run_field_metrics
    description: >-
      One row per run, label basis and field (or entity type), over all customers and classes.
    config:
      alias: run_field_metrics
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_run_field_metrics_key
          arguments:
            columns: [run_id, label_basis, field_name]
