version: 2

models:
  - name: goldline__sla_status
    description: >-
      One row per customer, class and metric: the window that ends on the build's date.
    config:
      alias: sla_status
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_sla_status_key
          arguments:
            columns: [customer_id, doc_class, metric]
