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
      - {name: run_id, data_type: string, description: '{{ doc("goldline_run_id") }}'}
      - {name: baseline_run_id, data_type: string, description: '{{ doc("goldline_baseline_run_id") }}'}
      - {name: label_basis, data_type: string, description: '{{ doc("goldline_label_basis") }}'}
      - {name: doc_class, data_type: string, description: '{{ doc("goldline_doc_class") }}'}
      - {name: field_name, data_type: string, description: '{{ doc("goldline_field_name") }}'}
      - {name: eval_set, data_type: string, description: '{{ doc("goldline_eval_set") }}'}
      - {name: document_count, data_type: bigint, description: '{{ doc("goldline_document_count") }}'}
      - {name: correct_count, data_type: bigint, description: '{{ doc("goldline_correct_count") }}'}
      - {name: judged_count, data_type: bigint, description: '{{ doc("goldline_judged_count") }}'}
      - {name: compared_correct_count, data_type: bigint, description: '{{ doc("goldline_compared_correct_count") }}'}
      - {name: compared_judged_count, data_type: bigint, description: '{{ doc("goldline_compared_judged_count") }}'}
      - {name: accuracy, data_type: double, description: '{{ doc("goldline_accuracy") }}'}
      - {name: baseline_accuracy, data_type: double, description: '{{ doc("goldline_baseline_accuracy") }}'}
      - {name: lift, data_type: double, description: '{{ doc("goldline_lift") }}'}
      - {name: lift_low, data_type: double, description: '{{ doc("goldline_lift_low") }}'}
      - {name: lift_high, data_type: double, description: '{{ doc("goldline_lift_high") }}'}
