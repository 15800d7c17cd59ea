version: 2

models:
  - name: goldline__field_calibration_bins
    description: >-
      One row per run, label basis, customer, class, field and confidence bin that holds a value.
    config:
      alias: field_calibration_bins
      contract: {enforced: true}
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_field_calibration_bins_key
          arguments:
            columns: [run_id, label_basis, customer_id, doc_class, field_name, bin]
    columns:
      - {name: run_id, data_type: string}
      - {name: label_basis, data_type: string}
      - {name: customer_id, data_type: string}
      - {name: doc_class, data_type: string}
      - {name: field_name, data_type: string}
      - {name: bin, data_type: int}
      - {name: bin_low, data_type: double}
      - {name: bin_high, data_type: double}
      - {name: value_count, data_type: bigint}
      - {name: correct_count, data_type: bigint}
      - {name: mean_confidence, data_type: double}
      - {name: accuracy, data_type: double}
      - {name: accuracy_low, data_type: double}
      - {name: accuracy_high, data_type: double}
      - {name: calibrated_confidence, data_type: double}
