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
      - {name: customer_id, data_type: string, description: '{{ doc("goldline_customer_id") }}'}
      - {name: doc_class, data_type: string, description: '{{ doc("goldline_doc_class") }}'}
      - {name: metric, data_type: string, description: '{{ doc("goldline_metric") }}'}
      - {name: threshold, data_type: double, description: '{{ doc("goldline_threshold") }}'}
      - {name: margin, data_type: double, description: '{{ doc("goldline_margin") }}'}
      - {name: confidence_level, data_type: double, description: '{{ doc("goldline_confidence_level") }}'}
      - {name: required_samples, data_type: bigint, description: '{{ doc("goldline_required_samples") }}'}
      - {name: required_documents, data_type: bigint, description: '{{ doc("goldline_required_documents") }}'}
      - {name: labelled_documents, data_type: bigint, description: '{{ doc("goldline_labelled_documents") }}'}
      - {name: shortfall, data_type: bigint, description: '{{ doc("goldline_shortfall") }}'}
      - {name: achieved_margin, data_type: double, description: '{{ doc("goldline_achieved_margin") }}'}
      - {name: highest_promisable_threshold, data_type: double, description: '{{ doc("goldline_highest_promisable_threshold") }}'}
      - {name: documents_for_green, data_type: bigint, description: '{{ doc("goldline_documents_for_green") }}'}
