version: 2

models:
  - name: goldline__approval_thresholds
    description: >-
      One row per run, customer, class, period and candidate threshold from 0 to 1 in hundredths, on
      audited labels: what it would automate and let through.
    config:
      alias: approval_thresholds
      contract: {enforced: true}
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_approval_thresholds_key
          arguments:
            columns: [run_id, label_basis, customer_id, doc_class, period, auto_approve_at]
    columns:
      - {name: run_id, data_type: string}
      - {name: label_basis, data_type: string}
      - {name: customer_id, data_type: string}
      - {name: doc_class, data_type: string}
      - {name: period, data_type: string}
      - {name: auto_approve_at, data_type: double}
      - {name: value_count, data_type: bigint}
      - {name: auto_approved_count, data_type: bigint}
      - {name: escaped_error_count, data_type: bigint}
      - {name: auto_approved_share, data_type: double}
      - {name: auto_approved_accuracy, data_type: double}
      - {name: auto_approved_accuracy_low, data_type: double}
      - {name: threshold, data_type: double}
      - {name: meets_target, data_type: boolean}
      - {name: is_recommended, data_type: boolean}
