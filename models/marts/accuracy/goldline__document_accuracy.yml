version: 2

models:
  - name: goldline__document_accuracy
    description: >-
      One row per run and document in its scope, including those for which it returned nothing.
    config:
      alias: document_accuracy
      contract: {enforced: true}
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_document_accuracy_key
          arguments:
            columns: [run_id, document_id]
    columns:
      - {name: run_id, data_type: string, description: '{{ doc("goldline_run_id") }}'}
      - {name: label_basis, data_type: string, description: '{{ doc("goldline_label_basis") }}'}
      - {name: customer_id, data_type: string, description: '{{ doc("goldline_customer_id") }}'}
      - {name: doc_class, data_type: string, description: '{{ doc("goldline_doc_class") }}'}
      - {name: document_id, data_type: string, description: '{{ doc("goldline_document_id") }}'}
      - {name: is_correct, data_type: boolean, description: '{{ doc("goldline_is_correct") }}'}
      - {name: is_exact_match, data_type: boolean, description: '{{ doc("goldline_is_exact_match") }}'}
      - {name: correct_count, data_type: bigint, description: '{{ doc("goldline_correct_count") }}'}
      - {name: wrong_count, data_type: bigint, description: '{{ doc("goldline_wrong_count") }}'}
      - {name: missed_count, data_type: bigint, description: '{{ doc("goldline_missed_count") }}'}
      - {name: spurious_count, data_type: bigint, description: '{{ doc("goldline_spurious_count") }}'}
      - {name: correct_absent_count, data_type: bigint, description: '{{ doc("goldline_correct_absent_count") }}'}
      - {name: tp, data_type: bigint, description: '{{ doc("goldline_tp") }}'}
      - {name: fp, data_type: bigint, description: '{{ doc("goldline_fp") }}'}
      - {name: fn, data_type: bigint, description: '{{ doc("goldline_fn") }}'}
      - {name: labelled_absent_count, data_type: bigint, description: '{{ doc("goldline_labelled_absent_count") }}'}
      - {name: processed_date, data_type: date, description: '{{ doc("goldline_processed_date") }}'}
      - {name: model_version, data_type: string, description: '{{ doc("goldline_model_version") }}'}
      - {name: label_source, data_type: string, description: '{{ doc("goldline_label_source") }}'}
      - {name: is_correction, data_type: boolean, description: '{{ doc("goldline_is_correction") }}'}
