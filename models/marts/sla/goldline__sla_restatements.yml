version: 2

models:
  - name: goldline__sla_restatements
    description: >-
      One row per customer, class, metric and date in the history whose first reported figure
      differs from today's.
    config:
      alias: sla_restatements
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_sla_restatements_key
          arguments:
            columns: [customer_id, doc_class, metric, as_of_date]
