version: 2

models:
  - name: goldline__sla_samples
    description: >-
      One row per customer, class and metric: what the current window's sample is made of.
    config:
      alias: sla_samples
      contract: {enforced: true}
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_sla_samples_key
          arguments:
            columns: [customer_id, doc_class, metric]
    columns:
      - {name: customer_id, data_type: string, description: '{{ doc("goldline_customer_id") }}'}
      - {name: doc_class, data_type: string, description: '{{ doc("goldline_doc_class") }}'}
      - {name: metric, data_type: string, description: '{{ doc("goldline_metric") }}'}
      - {name: as_of_date, data_type: date, description: '{{ doc("goldline_as_of_date") }}'}
      - {name: document_count, data_type: bigint, description: '{{ doc("goldline_document_count") }}'}
      - {name: customer_gold_count, data_type: bigint, description: '{{ doc("goldline_customer_gold_count") }}'}
      - {name: analyst_audit_count, data_type: bigint, description: '{{ doc("goldline_analyst_audit_count") }}'}
      - {name: newest_document_date, data_type: date, description: '{{ doc("goldline_newest_document_date") }}'}
      - {name: last_labelled_date, data_type: date, description: '{{ doc("goldline_last_labelled_date") }}'}
      - {name: model_versions, data_type: string, description: '{{ doc("goldline_model_versions") }}'}
      - {name: corrected_error_count, data_type: bigint, description: '{{ doc("goldline_corrected_error_count") }}'}
