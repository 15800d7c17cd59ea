version: 2

models:
  - name: goldline__run_comparisons
    description: >-
      One row per run with a compare_to, label basis and class, over the documents that both runs
      cover. If no run has a compare_to, each is compared with the next most accurate on its eval
      set, and gate_result is NULL.
    config:
      alias: run_comparisons
      contract: {enforced: true}
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_run_comparisons_key
          arguments:
            columns: [run_id, compare_to, label_basis, doc_class]
    columns:
      - {name: run_id, data_type: string, description: '{{ doc("goldline_run_id") }}'}
      - {name: compare_to, data_type: string, description: '{{ doc("goldline_compare_to") }}'}
      - {name: label_basis, data_type: string, description: '{{ doc("goldline_label_basis") }}'}
      - {name: doc_class, data_type: string, description: '{{ doc("goldline_doc_class") }}'}
      - {name: eval_set, data_type: string, description: '{{ doc("goldline_eval_set") }}'}
      - {name: document_count, data_type: bigint, description: '{{ doc("goldline_document_count") }}'}
      - {name: correct_count, data_type: bigint, description: '{{ doc("goldline_correct_count") }}'}
      - {name: judged_count, data_type: bigint, description: '{{ doc("goldline_judged_count") }}'}
      - {name: compared_correct_count, data_type: bigint, description: '{{ doc("goldline_compared_correct_count") }}'}
      - {name: compared_judged_count, data_type: bigint, description: '{{ doc("goldline_compared_judged_count") }}'}
      - {name: accuracy, data_type: double, description: '{{ doc("goldline_accuracy") }}'}
      - {name: compared_accuracy, data_type: double, description: '{{ doc("goldline_compared_accuracy") }}'}
      - {name: delta, data_type: double, description: '{{ doc("goldline_delta") }}'}
      - {name: delta_low, data_type: double, description: '{{ doc("goldline_delta_low") }}'}
      - {name: delta_high, data_type: double, description: '{{ doc("goldline_delta_high") }}'}
      - {name: p_value, data_type: double, description: '{{ doc("goldline_p_value") }}'}
      - {name: verdict, data_type: string, description: '{{ doc("goldline_verdict") }}'}
      - {name: detectable_drop, data_type: double, description: '{{ doc("goldline_detectable_drop") }}'}
      - {name: precision_delta, data_type: double, description: '{{ doc("goldline_precision_delta") }}'}
      - {name: recall_delta, data_type: double, description: '{{ doc("goldline_recall_delta") }}'}
      - {name: ece_delta, data_type: double, description: '{{ doc("goldline_ece_delta") }}'}
      - {name: brier_delta, data_type: double, description: '{{ doc("goldline_brier_delta") }}'}
      - {name: precision, data_type: double, description: '{{ doc("goldline_precision") }}'}
      - {name: compared_precision, data_type: double, description: '{{ doc("goldline_compared_precision") }}'}
      - {name: recall, data_type: double, description: '{{ doc("goldline_recall") }}'}
      - {name: compared_recall, data_type: double, description: '{{ doc("goldline_compared_recall") }}'}
      - {name: ece, data_type: double, description: '{{ doc("goldline_ece") }}'}
      - {name: compared_ece, data_type: double, description: '{{ doc("goldline_compared_ece") }}'}
      - {name: gate_result, data_type: string, description: '{{ doc("goldline_gate_result") }}'}
      - {name: overall_delta, data_type: double, description: '{{ doc("goldline_overall_delta") }}'}
      - {name: overall_p_value, data_type: double, description: '{{ doc("goldline_overall_p_value") }}'}
      - {name: overall_verdict, data_type: string, description: '{{ doc("goldline_overall_verdict") }}'}
