version: 2

models:
  - name: goldline__rule_metrics
    description: >-
      One row per run, label basis and rule, judged as if no other rule had fired. A listed rule
      that never fired has a row.
    config:
      alias: rule_metrics
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_rule_metrics_key
          arguments:
            columns: [run_id, label_basis, rule_id]
