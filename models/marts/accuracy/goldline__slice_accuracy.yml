version: 2

models:
  - name: goldline__slice_accuracy
    description: >-
      One row per run, label basis and value of a column in document_slices, over all customers and
      classes. The slices of one column add up to run_summary.
    config:
      alias: slice_accuracy
      contract: {enforced: true}
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_slice_accuracy_key
          arguments:
            columns: [run_id, label_basis, slice_name]
            optional: [slice_value]
    columns:
      - {name: run_id, data_type: string, description: '{{ doc("goldline_run_id") }}'}
      - {name: label_basis, data_type: string, description: '{{ doc("goldline_label_basis") }}'}
      - {name: slice_name, data_type: string, description: '{{ doc("goldline_slice_name") }}'}
      - {name: slice_value, data_type: string, description: '{{ doc("goldline_slice_value") }}'}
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
