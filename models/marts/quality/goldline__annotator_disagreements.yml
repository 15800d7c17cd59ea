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
      - {name: customer_id, data_type: string, description: '{{ doc("goldline_customer_id") }}'}
      - {name: doc_class, data_type: string, description: '{{ doc("goldline_doc_class") }}'}
      - {name: field_name, data_type: string, description: '{{ doc("goldline_field_name") }}'}
      - {name: document_id, data_type: string, description: '{{ doc("goldline_document_id") }}'}
      - {name: pair_number, data_type: bigint, description: '{{ doc("goldline_pair_number") }}'}
      - {name: first_annotator_id, data_type: string, description: '{{ doc("goldline_first_annotator_id") }}'}
      - {name: second_annotator_id, data_type: string, description: '{{ doc("goldline_second_annotator_id") }}'}
      - {name: first_answer, data_type: string, description: '{{ doc("goldline_first_answer") }}'}
      - {name: second_answer, data_type: string, description: '{{ doc("goldline_second_answer") }}'}
