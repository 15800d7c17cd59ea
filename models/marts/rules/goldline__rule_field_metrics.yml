version: 2

models:
  - name: goldline__rule_field_metrics
    description: >-
      One row per run, label basis, rule and field in which the rule fired, judged as if no other
      rule had.
    config:
      alias: rule_field_metrics
      contract: {enforced: true}
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_rule_field_metrics_key
          arguments:
            columns: [run_id, label_basis, rule_id, field_name]
    columns:
      - {name: run_id, data_type: string}
      - {name: label_basis, data_type: string}
      - {name: rule_id, data_type: string}
      - {name: field_name, data_type: string}
      - {name: matches, data_type: bigint}
      - {name: true_positives, data_type: bigint}
      - {name: false_positives, data_type: bigint}
      - {name: covered_expected, data_type: bigint}
      - {name: total_expected, data_type: bigint}
      - {name: precision, data_type: double}
      - {name: recall, data_type: double}
      - {name: f1, data_type: double}
      - {name: unique_true_positives, data_type: bigint}
      - {name: true_positives_lost_without, data_type: bigint}
      - {name: matches_lost_without, data_type: bigint}
