version: 2

models:
  - name: goldline__audit_samples
    description: >-
      One row per document ever issued for audit. Builds only append to it.
    config:
      alias: audit_samples
      contract: {enforced: true}
      materialized: incremental
      incremental_strategy: append
      on_schema_change: append_new_columns
      full_refresh: false
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_audit_samples_key
          arguments:
            columns: [document_id]
    columns:
      - {name: customer_id, data_type: string, description: '{{ doc("goldline_customer_id") }}'}
      - {name: doc_class, data_type: string, description: '{{ doc("goldline_doc_class") }}'}
      - {name: sample_date, data_type: date, description: '{{ doc("goldline_sample_date") }}'}
      - {name: document_id, data_type: string, description: '{{ doc("goldline_document_id") }}'}
      - {name: needs_second_annotator, data_type: boolean, description: '{{ doc("goldline_needs_second_annotator") }}'}
      - {name: issued_date, data_type: date, description: '{{ doc("goldline_issued_date") }}'}
      - {name: format_version, data_type: int, description: '{{ doc("goldline_format_version") }}'}
      - {name: chance, data_type: double, description: '{{ doc("goldline_chance") }}'}
      - {name: seed, data_type: string, description: '{{ doc("goldline_seed") }}'}
      - {name: least_chance, data_type: double, description: '{{ doc("goldline_least_chance") }}'}
      - {name: risk, data_type: double, description: '{{ doc("goldline_risk") }}'}
      - {name: risk_gap, data_type: double, description: '{{ doc("goldline_risk_gap") }}'}
