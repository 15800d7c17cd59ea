version: 2

models:
  - name: goldline__rule_field_metrics
    description: >-
      One row per run, label basis, rule and field in which the rule fired, judged as if no other
      rule had.
    config:
      alias: rule_field_metrics
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_rule_field_metrics_key
          arguments:
            columns: [run_id, label_basis, rule_id, field_name]
