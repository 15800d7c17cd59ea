version: 2

models:
  - name: goldline__baseline_field_lift
    description: >-
      One row per run, baseline run on the same eval set, label basis, class and field.
    config:
      alias: baseline_field_lift
      contract: {enforced: true}
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_baseline_field_lift_key
          arguments:
            columns: [run_id, baseline_run_id, label_basis, doc_class, field_name]
    columns:
      - {name: run_id, data_type: string}
      - {name: baseline_run_id, data_type: string}
      - {name: label_basis, data_type: string}
      - {name: doc_class, data_type: string}
      - {name: field_name, data_type: string}
      - {name: eval_set, data_type: string}
      - {name: document_count, data_type: bigint}
      - {name: correct_count, data_type: bigint}
      - {name: judged_count, data_type: bigint}
      - {name: compared_correct_count, data_type: bigint}
      - {name: compared_judged_count, data_type: bigint}
      - {name: accuracy, data_type: double}
      - {name: baseline_accuracy, data_type: double}
      - {name: lift, data_type: double}
      - {name: lift_low, data_type: double}
      - {name: lift_high, data_type: double}
