version: 2

models:
  - name: goldline__approval_thresholds
    description: >-
      One row per run, customer, class, period and candidate threshold from 0 to 1 in hundredths, on
      audited labels: what it would automate and let through.
    config:
      alias: approval_thresholds
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_approval_thresholds_key
          arguments:
            columns: [run_id, label_basis, customer_id, doc_class, period, auto_approve_at]
