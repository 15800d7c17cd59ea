version: 2

models:
  - name: goldline__sla_history
    description: >-
      One row per figure that a build reported. A rerun adds a row only if the figure or the
      contract changed. Builds only append to it.
    config:
      alias: sla_history
      contract: {enforced: true}
      materialized: incremental
      incremental_strategy: append
      on_schema_change: append_new_columns
      full_refresh: false
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_sla_history_key
          arguments:
            columns: [customer_id, doc_class, metric, as_of_date, report_number]
    columns:
      - {name: customer_id, data_type: string, description: '{{ doc("goldline_customer_id") }}'}
      - {name: doc_class, data_type: string, description: '{{ doc("goldline_doc_class") }}'}
      - {name: metric, data_type: string, description: '{{ doc("goldline_metric") }}'}
      - {name: as_of_date, data_type: date, description: '{{ doc("goldline_as_of_date") }}'}
      - {name: report_number, data_type: int, description: '{{ doc("goldline_report_number") }}'}
      - {name: value, data_type: double, description: '{{ doc("goldline_value") }}'}
      - {name: value_low, data_type: double, description: '{{ doc("goldline_value_low") }}'}
      - {name: value_high, data_type: double, description: '{{ doc("goldline_value_high") }}'}
      - {name: status, data_type: string, description: '{{ doc("goldline_status") }}'}
      - {name: threshold, data_type: double, description: '{{ doc("goldline_threshold") }}'}
      - {name: document_count, data_type: bigint, description: '{{ doc("goldline_document_count") }}'}
      - {name: numerator, data_type: bigint, description: '{{ doc("goldline_numerator") }}'}
      - {name: denominator, data_type: bigint, description: '{{ doc("goldline_denominator") }}'}
      - {name: window_days, data_type: bigint, description: '{{ doc("goldline_window_days") }}'}
      - {name: contract_fingerprint, data_type: string, description: '{{ doc("goldline_contract_fingerprint") }}'}
      - {name: reported_at, data_type: timestamp, description: '{{ doc("goldline_reported_at") }}'}
      - {name: format_version, data_type: int, description: '{{ doc("goldline_format_version") }}'}
      - {name: sample_basis, data_type: string, description: '{{ doc("goldline_sample_basis") }}'}
      - {name: produced_count, data_type: bigint, description: '{{ doc("goldline_produced_count") }}'}
      - {name: edition, data_type: int, description: '{{ doc("goldline_edition") }}'}
