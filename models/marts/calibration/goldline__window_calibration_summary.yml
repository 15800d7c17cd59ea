version: 2

models:
  - name: goldline__window_calibration_summary
    description: >-
      One row per label basis, customer and class, for production in the current window. The audited
      rows are the disclosure.
    config:
      alias: window_calibration_summary
      contract: {enforced: true}
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_window_calibration_summary_key
          arguments:
            columns: [run_id, label_basis, customer_id, doc_class]
    columns:
      - {name: run_id, data_type: string, description: '{{ doc("goldline_run_id") }}'}
      - {name: label_basis, data_type: string, description: '{{ doc("goldline_label_basis") }}'}
      - {name: customer_id, data_type: string, description: '{{ doc("goldline_customer_id") }}'}
      - {name: doc_class, data_type: string, description: '{{ doc("goldline_doc_class") }}'}
      - {name: extracted_count, data_type: bigint, description: '{{ doc("goldline_extracted_count") }}'}
      - {name: value_count, data_type: bigint, description: '{{ doc("goldline_value_count") }}'}
      - {name: correct_count, data_type: bigint, description: '{{ doc("goldline_correct_count") }}'}
      - {name: confidence_coverage, data_type: double, description: '{{ doc("goldline_confidence_coverage") }}'}
      - {name: mean_confidence, data_type: double, description: '{{ doc("goldline_mean_confidence") }}'}
      - {name: ece, data_type: double, description: '{{ doc("goldline_ece") }}'}
      - {name: brier, data_type: double, description: '{{ doc("goldline_brier") }}'}
      - {name: auroc, data_type: double, description: '{{ doc("goldline_auroc") }}'}
      - {name: auto_approve_at, data_type: double, description: '{{ doc("goldline_auto_approve_at") }}'}
      - {name: auto_approved_count, data_type: bigint, description: '{{ doc("goldline_auto_approved_count") }}'}
      - {name: auto_approved_correct_count, data_type: bigint, description: '{{ doc("goldline_auto_approved_correct_count") }}'}
      - {name: auto_approved_share, data_type: double, description: '{{ doc("goldline_auto_approved_share") }}'}
      - {name: auto_approved_accuracy, data_type: double, description: '{{ doc("goldline_auto_approved_accuracy") }}'}
      - {name: auto_approved_accuracy_low, data_type: double, description: '{{ doc("goldline_auto_approved_accuracy_low") }}'}
      - {name: auto_approved_accuracy_high, data_type: double, description: '{{ doc("goldline_auto_approved_accuracy_high") }}'}
      - {name: is_auto_approve_set, data_type: boolean, description: '{{ doc("goldline_is_auto_approve_set") }}'}
