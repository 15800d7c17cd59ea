version: 2

models:
  - name: goldline__run_summary
    description: >-
      One row per run and label basis, over all customers and classes. A total can hide a weak
      class: read class_accuracy too.
    config:
      alias: run_summary
      contract: {enforced: true}
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_run_summary_key
          arguments:
            columns: [run_id, label_basis]
    columns:
      - {name: run_id, data_type: string}
      - {name: label_basis, data_type: string}
      - {name: model_version, data_type: string}
      - {name: eval_set, data_type: string}
      - {name: accuracy, data_type: double}
      - {name: micro_precision, data_type: double}
      - {name: micro_recall, data_type: double}
      - {name: micro_f1, data_type: double}
      - {name: macro_f1, data_type: double}
      - {name: exact_match, data_type: double}
      - {name: total_tp, data_type: bigint}
      - {name: total_fp, data_type: bigint}
      - {name: total_fn, data_type: bigint}
      - {name: total_docs, data_type: bigint}
      - {name: exact_match_count, data_type: bigint}
      - {name: correct_count, data_type: bigint}
      - {name: wrong_count, data_type: bigint}
      - {name: missed_count, data_type: bigint}
      - {name: spurious_count, data_type: bigint}
      - {name: correct_absent_count, data_type: bigint}
