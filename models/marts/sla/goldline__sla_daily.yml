version: 2

models:
  - name: goldline__sla_daily
    description: >-
      One row per customer, class, metric and day of the history, quiet days included: the window
      that ends that day, as the labels stand now.
    config:
      alias: sla_daily
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_sla_daily_key
          arguments:
            columns: [customer_id, doc_class, metric, as_of_date]
