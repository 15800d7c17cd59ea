version: 2

models:
  - name: goldline__eval_set_summary
    description: >-
      One row per eval set version and class: its size, its mix beside production's, and whether it
      is frozen or has been edited since.
    config:
      alias: eval_set_summary
      contract: {enforced: true}
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_eval_set_summary_key
          arguments:
            columns: [eval_set, doc_class]
    columns:
      - {name: eval_set, data_type: string, description: '{{ doc("goldline_eval_set") }}'}
      - {name: doc_class, data_type: string, description: '{{ doc("goldline_doc_class") }}'}
      - {name: document_count, data_type: bigint, description: '{{ doc("goldline_document_count") }}'}
      - {name: labelled_document_count, data_type: bigint, description: '{{ doc("goldline_labelled_document_count") }}'}
      - {name: set_share, data_type: double, description: '{{ doc("goldline_set_share") }}'}
      - {name: production_share, data_type: double, description: '{{ doc("goldline_production_share") }}'}
      - {name: is_small, data_type: boolean, description: '{{ doc("goldline_is_small") }}'}
      - {name: is_frozen, data_type: boolean, description: '{{ doc("goldline_is_frozen") }}'}
      - {name: fingerprint, data_type: string, description: '{{ doc("goldline_fingerprint") }}'}
      - {name: frozen_date, data_type: date, description: '{{ doc("goldline_frozen_date") }}'}
      - {name: edited_document_count, data_type: bigint, description: '{{ doc("goldline_edited_document_count") }}'}
      - {name: has_rule_edits, data_type: boolean, description: '{{ doc("goldline_has_rule_edits") }}'}
