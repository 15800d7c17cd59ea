version: 2

models:
  - name: goldline__annotator_agreement
    description: >-
      One row per customer, class and field that two independent annotators both read.
    config:
      alias: annotator_agreement
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_annotator_agreement_key
          arguments:
            columns: [customer_id, doc_class, field_name]
