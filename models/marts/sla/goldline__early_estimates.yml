version: 2

models:
  - name: goldline__early_estimates
    description: >-
      One row per customer, class, field and day that has no labels yet: its accuracy as confidences and
      missing fields suggest it. This is an estimate, and is blind to errors that are made confidently.
    config:
      alias: early_estimates
      contract: {enforced: true}
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_early_estimates_key
          arguments:
            columns: [customer_id, doc_class, processed_date]
            optional: [field_name]
    columns:
      - {name: customer_id, data_type: string, description: '{{ doc("goldline_customer_id") }}'}
      - {name: doc_class, data_type: string, description: '{{ doc("goldline_doc_class") }}'}
      - {name: field_name, data_type: string, description: '{{ doc("goldline_early_field_name") }}'}
      - {name: processed_date, data_type: date, description: '{{ doc("goldline_processed_date") }}'}
      - {name: document_count, data_type: bigint, description: '{{ doc("goldline_early_document_count") }}'}
      - {name: estimated_accuracy, data_type: double, description: '{{ doc("goldline_estimated_accuracy") }}'}
      - {name: usual_accuracy, data_type: double, description: '{{ doc("goldline_usual_accuracy") }}'}
      - {name: has_fallen, data_type: boolean, description: '{{ doc("goldline_has_fallen") }}'}
