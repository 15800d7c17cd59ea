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
      - {name: run_id, data_type: string}
      - {name: label_basis, data_type: string}
      - {name: customer_id, data_type: string}
      - {name: doc_class, data_type: string}
      - {name: document_id, data_type: string}
      - {name: is_correct, data_type: boolean}
      - {name: is_exact_match, data_type: boolean}
      - {name: correct_count, data_type: bigint}
      - {name: wrong_count, data_type: bigint}
      - {name: missed_count, data_type: bigint}
      - {name: spurious_count, data_type: bigint}
      - {name: correct_absent_count, data_type: bigint}
      - {name: tp, data_type: bigint}
      - {name: fp, data_type: bigint}
      - {name: fn, data_type: bigint}
      - {name: labelled_absent_count, data_type: bigint}
      - {name: processed_date, data_type: date}
      - {name: model_version, data_type: string}
      - {name: label_source, data_type: string}
      - {name: is_correction, data_type: boolean}
