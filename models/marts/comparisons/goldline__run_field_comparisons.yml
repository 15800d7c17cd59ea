version: 2

models:
  - name: goldline__run_field_comparisons
    description: >-
      One row per run with a compare_to, label basis, class and field.
    config:
      alias: run_field_comparisons
      contract: {enforced: true}
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_run_field_comparisons_key
          arguments:
            columns: [run_id, compare_to, label_basis, doc_class, field_name]
    columns:
      - {name: run_id, data_type: string}
      - {name: compare_to, data_type: string}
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
      - {name: compared_accuracy, data_type: double}
      - {name: delta, data_type: double}
      - {name: delta_low, data_type: double}
      - {name: delta_high, data_type: double}
      - {name: p_value, data_type: double}
      - {name: verdict, data_type: string}
      - {name: detectable_drop, data_type: double}
      - {name: precision_delta, data_type: double}
      - {name: recall_delta, data_type: double}
      - {name: ece_delta, data_type: double}
      - {name: brier_delta, data_type: double}
