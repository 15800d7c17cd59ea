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
      - {name: customer_id, data_type: string}
      - {name: doc_class, data_type: string}
      - {name: metric, data_type: string}
      - {name: as_of_date, data_type: date}
      - {name: report_number, data_type: int}
      - {name: value, data_type: double}
      - {name: value_low, data_type: double}
      - {name: value_high, data_type: double}
      - {name: status, data_type: string}
      - {name: threshold, data_type: double}
      - {name: document_count, data_type: bigint}
      - {name: numerator, data_type: bigint}
      - {name: denominator, data_type: bigint}
      - {name: window_days, data_type: bigint}
      - {name: contract_fingerprint, data_type: string}
      - {name: reported_at, data_type: timestamp}
      - {name: format_version, data_type: int}
