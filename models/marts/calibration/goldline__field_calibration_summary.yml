version: 2

models:
  - name: goldline__field_calibration_summary
    description: >-
      One row per run, label basis, customer, class and field: how well confidence predicts being
      right.
    config:
      alias: field_calibration_summary
      contract: {enforced: true}
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_field_calibration_summary_key
          arguments:
            columns: [run_id, label_basis, customer_id, doc_class, field_name]
    columns:
      - {name: run_id, data_type: string, description: '{{ doc("goldline_run_id") }}'}
      - {name: label_basis, data_type: string, description: '{{ doc("goldline_label_basis") }}'}
      - {name: customer_id, data_type: string, description: '{{ doc("goldline_customer_id") }}'}
      - {name: doc_class, data_type: string, description: '{{ doc("goldline_doc_class") }}'}
      - {name: field_name, data_type: string, description: '{{ doc("goldline_field_name") }}'}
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
