version: 2

models:
  - name: goldline__run_field_metrics
    description: >-
      One row per run, label basis and field (or entity type), over all customers and classes.
    config:
      alias: run_field_metrics
      contract: {enforced: true}
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_run_field_metrics_key
          arguments:
            columns: [run_id, label_basis, field_name]
    columns:
      - {name: run_id, data_type: string, description: '{{ doc("goldline_run_id") }}'}
      - {name: label_basis, data_type: string, description: '{{ doc("goldline_label_basis") }}'}
      - {name: field_name, data_type: string, description: '{{ doc("goldline_field_name") }}'}
      - {name: correct_count, data_type: bigint, description: '{{ doc("goldline_correct_count") }}'}
      - {name: wrong_count, data_type: bigint, description: '{{ doc("goldline_wrong_count") }}'}
      - {name: missed_count, data_type: bigint, description: '{{ doc("goldline_missed_count") }}'}
      - {name: spurious_count, data_type: bigint, description: '{{ doc("goldline_spurious_count") }}'}
      - {name: correct_absent_count, data_type: bigint, description: '{{ doc("goldline_correct_absent_count") }}'}
      - {name: tp, data_type: bigint, description: '{{ doc("goldline_tp") }}'}
      - {name: fp, data_type: bigint, description: '{{ doc("goldline_fp") }}'}
      - {name: fn, data_type: bigint, description: '{{ doc("goldline_fn") }}'}
      - {name: accuracy, data_type: double, description: '{{ doc("goldline_accuracy") }}'}
      - {name: precision, data_type: double, description: '{{ doc("goldline_precision") }}'}
      - {name: recall, data_type: double, description: '{{ doc("goldline_recall") }}'}
      - {name: f1, data_type: double, description: '{{ doc("goldline_f1") }}'}
