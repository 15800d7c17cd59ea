version: 2

models:
  - name: goldline__field_accuracy
    description: >-
      One row per run, label basis, customer, class and field.
    config:
      alias: field_accuracy
      contract: {enforced: true}
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_field_accuracy_key
          arguments:
            columns: [run_id, label_basis, customer_id, doc_class, field_name]
    columns:
      - {name: run_id, data_type: string}
      - {name: label_basis, data_type: string}
      - {name: customer_id, data_type: string}
      - {name: doc_class, data_type: string}
      - {name: field_name, data_type: string}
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
      - {name: accuracy_with_absent, data_type: double}
      - {name: precision, data_type: double}
      - {name: recall, data_type: double}
      - {name: f1, data_type: double}
      - {name: presence_precision, data_type: double}
      - {name: presence_recall, data_type: double}
      - {name: accuracy_low, data_type: double}
      - {name: accuracy_high, data_type: double}
      - {name: labelled_absent_count, data_type: bigint}
      - {name: null_baseline_accuracy, data_type: double}
      - {name: lift_over_null, data_type: double}
