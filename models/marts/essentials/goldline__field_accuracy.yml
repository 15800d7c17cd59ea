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
      - {name: run_id, data_type: string, description: '{{ doc("goldline_run_id") }}'}
      - {name: label_basis, data_type: string, description: '{{ doc("goldline_label_basis") }}'}
      - {name: customer_id, data_type: string, description: '{{ doc("goldline_customer_id") }}'}
      - {name: doc_class, data_type: string, description: '{{ doc("goldline_doc_class") }}'}
      - {name: field_name, data_type: string, description: '{{ doc("goldline_field_name") }}'}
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
      - {name: accuracy_with_absent, data_type: double, description: '{{ doc("goldline_accuracy_with_absent") }}'}
      - {name: precision, data_type: double, description: '{{ doc("goldline_precision") }}'}
      - {name: recall, data_type: double, description: '{{ doc("goldline_recall") }}'}
      - {name: f1, data_type: double, description: '{{ doc("goldline_f1") }}'}
      - {name: presence_precision, data_type: double, description: '{{ doc("goldline_presence_precision") }}'}
      - {name: presence_recall, data_type: double, description: '{{ doc("goldline_presence_recall") }}'}
      - {name: accuracy_low, data_type: double, description: '{{ doc("goldline_accuracy_low") }}'}
      - {name: accuracy_high, data_type: double, description: '{{ doc("goldline_accuracy_high") }}'}
      - {name: labelled_absent_count, data_type: bigint, description: '{{ doc("goldline_labelled_absent_count") }}'}
      - {name: null_baseline_accuracy, data_type: double, description: '{{ doc("goldline_null_baseline_accuracy") }}'}
      - {name: lift_over_null, data_type: double, description: '{{ doc("goldline_lift_over_null") }}'}
