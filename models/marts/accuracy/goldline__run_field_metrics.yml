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
      - {name: run_id, data_type: string}
      - {name: label_basis, data_type: string}
      - {name: field_name, data_type: string}
      - {name: correct_count, data_type: bigint}
      - {name: wrong_count, data_type: bigint}
      - {name: missed_count, data_type: bigint}
      - {name: spurious_count, data_type: bigint}
      - {name: correct_absent_count, data_type: bigint}
      - {name: tp, data_type: bigint}
      - {name: fp, data_type: bigint}
      - {name: fn, data_type: bigint}
      - {name: accuracy, data_type: double}
      - {name: precision, data_type: double}
      - {name: recall, data_type: double}
      - {name: f1, data_type: double}
