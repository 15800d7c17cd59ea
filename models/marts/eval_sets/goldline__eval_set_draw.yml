version: 2

models:
  - name: goldline__eval_set_draw
    description: >-
      One row per document of a seeded draw from the audited documents, eval_set_size for each
      class, in production's mix of customers as far as each one's audits allow.
      Land it in eval_sets under a new version.
    config:
      alias: eval_set_draw
      contract: {enforced: true}
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_eval_set_draw_key
          arguments:
            columns: [document_id]
    columns:
      - {name: doc_class, data_type: string, description: '{{ doc("goldline_doc_class") }}'}
      - {name: document_id, data_type: string, description: '{{ doc("goldline_document_id") }}'}
      - {name: customer_id, data_type: string, description: '{{ doc("goldline_customer_id") }}'}
      - {name: customer_share, data_type: double, description: '{{ doc("goldline_customer_share") }}'}
      - {name: customer_shortfall, data_type: bigint, description: '{{ doc("goldline_customer_shortfall") }}'}
      - {name: class_shortfall, data_type: bigint, description: '{{ doc("goldline_class_shortfall") }}'}
