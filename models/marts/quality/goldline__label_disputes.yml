version: 2

models:
  - name: goldline__label_disputes
    description: >-
      One row per document, field and annotator, wherever annotators of the deciding source
      disagree. A line-item group is named group.*.
    config:
      alias: label_disputes
      contract: {enforced: true}
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_label_disputes_key
          arguments:
            columns: [document_id, field_name, annotator_id]
    columns:
      - {name: label_basis, data_type: string}
      - {name: customer_id, data_type: string}
      - {name: doc_class, data_type: string}
      - {name: document_id, data_type: string}
      - {name: field_name, data_type: string}
      - {name: annotator_id, data_type: string}
      - {name: answer, data_type: string}
      - {name: vote_count, data_type: bigint}
      - {name: is_winner, data_type: boolean}
