version: 2

models:
  - name: goldline__sample_sizes
    description: >-
      One row per customer, class and metric with a target: the sample that it needs, and how
      today's compares.
    config:
      alias: sample_sizes
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_sample_sizes_key
          arguments:
            columns: [customer_id, doc_class, metric]
