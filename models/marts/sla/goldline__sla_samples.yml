version: 2

models:
  - name: goldline__sla_samples
    description: >-
      One row per customer, class and metric: what the current window's sample is made of.
    config:
      alias: sla_samples
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_sla_samples_key
          arguments:
            columns: [customer_id, doc_class, metric]
