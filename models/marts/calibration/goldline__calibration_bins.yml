version: 2

models:
  - name: goldline__calibration_bins
    description: >-
      One row per run, label basis, customer, class and confidence bin that holds a value.
    config:
      alias: calibration_bins
      contract: {enforced: true}
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_calibration_bins_key
          arguments:
            columns: [run_id, label_basis, customer_id, doc_class, bin]
    columns:
      - {name: run_id, data_type: string, description: '{{ doc("goldline_run_id") }}'}
      - {name: label_basis, data_type: string, description: '{{ doc("goldline_label_basis") }}'}
      - {name: customer_id, data_type: string, description: '{{ doc("goldline_customer_id") }}'}
      - {name: doc_class, data_type: string, description: '{{ doc("goldline_doc_class") }}'}
      - {name: bin, data_type: int, description: '{{ doc("goldline_bin") }}'}
      - {name: bin_low, data_type: double, description: '{{ doc("goldline_bin_low") }}'}
      - {name: bin_high, data_type: double, description: '{{ doc("goldline_bin_high") }}'}
      - {name: value_count, data_type: bigint, description: '{{ doc("goldline_value_count") }}'}
      - {name: correct_count, data_type: bigint, description: '{{ doc("goldline_correct_count") }}'}
      - {name: mean_confidence, data_type: double, description: '{{ doc("goldline_mean_confidence") }}'}
      - {name: accuracy, data_type: double, description: '{{ doc("goldline_accuracy") }}'}
      - {name: accuracy_low, data_type: double, description: '{{ doc("goldline_accuracy_low") }}'}
      - {name: accuracy_high, data_type: double, description: '{{ doc("goldline_accuracy_high") }}'}
      - {name: calibrated_confidence, data_type: double, description: '{{ doc("goldline_calibrated_confidence") }}'}
