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
      - {name: run_id, data_type: string, description: '{{ doc("goldline_run_id") }}'}
      - {name: label_basis, data_type: string, description: '{{ doc("goldline_label_basis") }}'}
      - {name: rule_id, data_type: string, description: '{{ doc("goldline_rule_id") }}'}
      - {name: rule_name, data_type: string, description: '{{ doc("goldline_rule_name") }}'}
      - {name: matches, data_type: bigint, description: '{{ doc("goldline_matches") }}'}
      - {name: true_positives, data_type: bigint, description: '{{ doc("goldline_true_positives") }}'}
      - {name: false_positives, data_type: bigint, description: '{{ doc("goldline_false_positives") }}'}
      - {name: covered_expected, data_type: bigint, description: '{{ doc("goldline_covered_expected") }}'}
      - {name: total_expected, data_type: bigint, description: '{{ doc("goldline_total_expected") }}'}
      - {name: precision, data_type: double, description: '{{ doc("goldline_precision") }}'}
      - {name: recall, data_type: double, description: '{{ doc("goldline_recall") }}'}
      - {name: f1, data_type: double, description: '{{ doc("goldline_f1") }}'}
      - {name: precision_low, data_type: double, description: '{{ doc("goldline_precision_low") }}'}
      - {name: unique_true_positives, data_type: bigint, description: '{{ doc("goldline_unique_true_positives") }}'}
      - {name: f1_change_without, data_type: double, description: '{{ doc("goldline_f1_change_without") }}'}
