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
      - {name: eval_set, data_type: string}
      - {name: doc_class, data_type: string}
      - {name: document_count, data_type: bigint}
      - {name: labelled_document_count, data_type: bigint}
      - {name: set_share, data_type: double}
      - {name: production_share, data_type: double}
      - {name: is_small, data_type: boolean}
      - {name: is_frozen, data_type: boolean}
      - {name: fingerprint, data_type: string}
      - {name: frozen_date, data_type: date}
      - {name: edited_document_count, data_type: bigint}
      - {name: has_rule_edits, data_type: boolean}
