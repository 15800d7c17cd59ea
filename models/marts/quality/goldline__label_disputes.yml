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
      - {name: label_basis, data_type: string, description: '{{ doc("goldline_label_basis") }}'}
      - {name: customer_id, data_type: string, description: '{{ doc("goldline_customer_id") }}'}
      - {name: doc_class, data_type: string, description: '{{ doc("goldline_doc_class") }}'}
      - {name: document_id, data_type: string, description: '{{ doc("goldline_document_id") }}'}
      - {name: field_name, data_type: string, description: '{{ doc("goldline_field_name") }}'}
      - {name: annotator_id, data_type: string, description: '{{ doc("goldline_annotator_id") }}'}
      - {name: answer, data_type: string, description: '{{ doc("goldline_answer") }}'}
      - {name: vote_count, data_type: bigint, description: '{{ doc("goldline_vote_count") }}'}
      - {name: is_winner, data_type: boolean, description: '{{ doc("goldline_is_winner") }}'}
