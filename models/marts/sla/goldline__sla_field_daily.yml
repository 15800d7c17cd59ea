version: 2

models:
  - name: goldline__sla_field_daily
    description: >-
      One row per customer, class, metric, field and day: the field's own window, held against the
      class's threshold.
    config:
      alias: sla_field_daily
      contract: {enforced: true}
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_sla_field_daily_key
          arguments:
            columns: [customer_id, doc_class, metric, field_name, as_of_date]
    columns:
      - {name: customer_id, data_type: string}
      - {name: doc_class, data_type: string}
      - {name: metric, data_type: string}
      - {name: field_name, data_type: string}
      - {name: as_of_date, data_type: date}
      - {name: value, data_type: double}
      - {name: value_low, data_type: double}
      - {name: value_high, data_type: double}
      - {name: threshold, data_type: double}
      - {name: status, data_type: string}
      - {name: document_count, data_type: bigint}
      - {name: window_start_date, data_type: date}
      - {name: window_days, data_type: bigint}
      - {name: min_documents, data_type: bigint}
      - {name: numerator, data_type: bigint}
      - {name: denominator, data_type: bigint}
      - {name: effective_sample_size, data_type: double}
      - {name: correct_count, data_type: bigint}
      - {name: wrong_count, data_type: bigint}
      - {name: missed_count, data_type: bigint}
      - {name: spurious_count, data_type: bigint}
      - {name: correct_absent_count, data_type: bigint}
      - {name: tp, data_type: bigint}
      - {name: fp, data_type: bigint}
      - {name: fn, data_type: bigint}
