version: 2

models:
  - name: goldline__eval_set_results
    description: >-
      One row per eval set version, run on it, label basis and class.
    config:
      alias: eval_set_results
      contract: {enforced: true}
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_eval_set_results_key
          arguments:
            columns: [eval_set, run_id, label_basis, doc_class]
    columns:
      - {name: eval_set, data_type: string}
      - {name: run_id, data_type: string}
      - {name: label_basis, data_type: string}
      - {name: doc_class, data_type: string}
      - {name: model_version, data_type: string}
      - {name: fingerprint, data_type: string}
      - {name: correct_count, data_type: bigint}
      - {name: wrong_count, data_type: bigint}
      - {name: missed_count, data_type: bigint}
      - {name: spurious_count, data_type: bigint}
      - {name: correct_absent_count, data_type: bigint}
      - {name: tp, data_type: bigint}
      - {name: fp, data_type: bigint}
      - {name: fn, data_type: bigint}
      - {name: document_count, data_type: bigint}
      - {name: accuracy, data_type: double}
      - {name: precision, data_type: double}
      - {name: recall, data_type: double}
      - {name: f1, data_type: double}
      - {name: accuracy_low, data_type: double}
      - {name: accuracy_high, data_type: double}
