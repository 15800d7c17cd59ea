version: 2

models:
  - name: goldline__annotator_disagreements
    description: >-
      One row per document, field and pair of independent annotators who disagree on it.
    config:
      alias: annotator_disagreements
      contract: {enforced: true}
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_annotator_disagreements_key
          arguments:
            columns: [document_id, field_name, pair_number]
    columns:
      - {name: customer_id, data_type: string}
      - {name: doc_class, data_type: string}
      - {name: field_name, data_type: string}
      - {name: document_id, data_type: string}
      - {name: pair_number, data_type: bigint}
      - {name: first_annotator_id, data_type: string}
      - {name: second_annotator_id, data_type: string}
      - {name: first_answer, data_type: string}
      - {name: second_answer, data_type: string}
