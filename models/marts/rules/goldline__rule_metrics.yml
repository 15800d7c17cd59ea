version: 2

models:
  - name: goldline__rule_metrics
    description: >-
      One row per run, label basis and rule, judged as if no other rule had fired. A listed rule
      that never fired has a row.
    config:
      alias: rule_metrics
      contract: {enforced: true}
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_rule_metrics_key
          arguments:
            columns: [run_id, label_basis, rule_id]
    columns:
      - {name: run_id, data_type: string}
      - {name: label_basis, data_type: string}
      - {name: rule_id, data_type: string}
      - {name: rule_name, data_type: string}
      - {name: matches, data_type: bigint}
      - {name: true_positives, data_type: bigint}
      - {name: false_positives, data_type: bigint}
      - {name: covered_expected, data_type: bigint}
      - {name: total_expected, data_type: bigint}
      - {name: precision, data_type: double}
      - {name: recall, data_type: double}
      - {name: f1, data_type: double}
      - {name: precision_low, data_type: double}
      - {name: unique_true_positives, data_type: bigint}
      - {name: f1_change_without, data_type: double}
