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
      - {name: run_id, data_type: string, description: '{{ doc("goldline_run_id") }}'}
      - {name: label_basis, data_type: string, description: '{{ doc("goldline_label_basis") }}'}
      - {name: model_version, data_type: string, description: '{{ doc("goldline_model_version") }}'}
      - {name: eval_set, data_type: string, description: '{{ doc("goldline_eval_set") }}'}
      - {name: accuracy, data_type: double, description: '{{ doc("goldline_accuracy") }}'}
      - {name: micro_precision, data_type: double, description: '{{ doc("goldline_micro_precision") }}'}
      - {name: micro_recall, data_type: double, description: '{{ doc("goldline_micro_recall") }}'}
      - {name: micro_f1, data_type: double, description: '{{ doc("goldline_micro_f1") }}'}
      - {name: macro_f1, data_type: double, description: '{{ doc("goldline_macro_f1") }}'}
      - {name: exact_match, data_type: double, description: '{{ doc("goldline_exact_match") }}'}
      - {name: total_tp, data_type: bigint, description: '{{ doc("goldline_total_tp") }}'}
      - {name: total_fp, data_type: bigint, description: '{{ doc("goldline_total_fp") }}'}
      - {name: total_fn, data_type: bigint, description: '{{ doc("goldline_total_fn") }}'}
      - {name: total_docs, data_type: bigint, description: '{{ doc("goldline_total_docs") }}'}
      - {name: exact_match_count, data_type: bigint, description: '{{ doc("goldline_exact_match_count") }}'}
      - {name: correct_count, data_type: bigint, description: '{{ doc("goldline_correct_count") }}'}
      - {name: wrong_count, data_type: bigint, description: '{{ doc("goldline_wrong_count") }}'}
      - {name: missed_count, data_type: bigint, description: '{{ doc("goldline_missed_count") }}'}
      - {name: spurious_count, data_type: bigint, description: '{{ doc("goldline_spurious_count") }}'}
      - {name: correct_absent_count, data_type: bigint, description: '{{ doc("goldline_correct_absent_count") }}'}
      - {name: accuracy_low, data_type: double, description: '{{ doc("goldline_accuracy_low") }}'}
      - {name: accuracy_high, data_type: double, description: '{{ doc("goldline_accuracy_high") }}'}
      - {name: mean_document_accuracy, data_type: double, description: '{{ doc("goldline_mean_document_accuracy") }}'}
