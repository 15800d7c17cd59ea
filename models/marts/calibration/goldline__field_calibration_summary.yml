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
      - {name: run_id, data_type: string}
      - {name: label_basis, data_type: string}
      - {name: customer_id, data_type: string}
      - {name: doc_class, data_type: string}
      - {name: field_name, data_type: string}
      - {name: extracted_count, data_type: bigint}
      - {name: value_count, data_type: bigint}
      - {name: correct_count, data_type: bigint}
      - {name: confidence_coverage, data_type: double}
      - {name: mean_confidence, data_type: double}
      - {name: ece, data_type: double}
      - {name: brier, data_type: double}
      - {name: auroc, data_type: double}
      - {name: auto_approve_at, data_type: double}
      - {name: auto_approved_count, data_type: bigint}
      - {name: auto_approved_correct_count, data_type: bigint}
      - {name: auto_approved_share, data_type: double}
      - {name: auto_approved_accuracy, data_type: double}
      - {name: auto_approved_accuracy_low, data_type: double}
      - {name: auto_approved_accuracy_high, data_type: double}
