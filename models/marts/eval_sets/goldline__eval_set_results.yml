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
      - {name: eval_set, data_type: string, description: '{{ doc("goldline_eval_set") }}'}
      - {name: run_id, data_type: string, description: '{{ doc("goldline_run_id") }}'}
      - {name: label_basis, data_type: string, description: '{{ doc("goldline_label_basis") }}'}
      - {name: doc_class, data_type: string, description: '{{ doc("goldline_doc_class") }}'}
      - {name: model_version, data_type: string, description: '{{ doc("goldline_model_version") }}'}
      - {name: fingerprint, data_type: string, description: '{{ doc("goldline_fingerprint") }}'}
      - {name: correct_count, data_type: bigint, description: '{{ doc("goldline_correct_count") }}'}
      - {name: wrong_count, data_type: bigint, description: '{{ doc("goldline_wrong_count") }}'}
      - {name: missed_count, data_type: bigint, description: '{{ doc("goldline_missed_count") }}'}
      - {name: spurious_count, data_type: bigint, description: '{{ doc("goldline_spurious_count") }}'}
      - {name: correct_absent_count, data_type: bigint, description: '{{ doc("goldline_correct_absent_count") }}'}
      - {name: tp, data_type: bigint, description: '{{ doc("goldline_tp") }}'}
      - {name: fp, data_type: bigint, description: '{{ doc("goldline_fp") }}'}
      - {name: fn, data_type: bigint, description: '{{ doc("goldline_fn") }}'}
      - {name: document_count, data_type: bigint, description: '{{ doc("goldline_document_count") }}'}
      - {name: accuracy, data_type: double, description: '{{ doc("goldline_accuracy") }}'}
      - {name: precision, data_type: double, description: '{{ doc("goldline_precision") }}'}
      - {name: recall, data_type: double, description: '{{ doc("goldline_recall") }}'}
      - {name: f1, data_type: double, description: '{{ doc("goldline_f1") }}'}
      - {name: accuracy_low, data_type: double, description: '{{ doc("goldline_accuracy_low") }}'}
      - {name: accuracy_high, data_type: double, description: '{{ doc("goldline_accuracy_high") }}'}
