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
    columns:
      - {name: customer_id, data_type: string}
      - {name: doc_class, data_type: string}
      - {name: metric, data_type: string}
      - {name: threshold, data_type: double}
      - {name: margin, data_type: double}
      - {name: confidence_level, data_type: double}
      - {name: required_samples, data_type: bigint}
      - {name: required_documents, data_type: bigint}
      - {name: labelled_documents, data_type: bigint}
      - {name: shortfall, data_type: bigint}
      - {name: achieved_margin, data_type: double}
      - {name: highest_promisable_threshold, data_type: double}
