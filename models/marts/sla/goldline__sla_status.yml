version: 2

models:
  - name: goldline__sla_status
    description: >-
      One row per customer, class and metric: the window that ends on the build's date.
    config:
      alias: sla_status
      contract: {enforced: true}
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_sla_status_key
          arguments:
            columns: [customer_id, doc_class, metric]
    columns:
      - {name: customer_id, data_type: string}
      - {name: doc_class, data_type: string}
      - {name: metric, data_type: string}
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
      - {name: unplaced_document_count, data_type: bigint}
