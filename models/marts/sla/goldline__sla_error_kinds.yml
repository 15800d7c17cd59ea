version: 2

models:
  - name: goldline__sla_error_kinds
    description: >-
      One row per customer, class, metric, field and kind of error in the current window.
    config:
      alias: sla_error_kinds
      contract: {enforced: true}
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_sla_error_kinds_key
          arguments:
            columns: [customer_id, doc_class, metric, field_name, error_kind]
    columns:
      - {name: customer_id, data_type: string, description: '{{ doc("goldline_customer_id") }}'}
      - {name: doc_class, data_type: string, description: '{{ doc("goldline_doc_class") }}'}
      - {name: metric, data_type: string, description: '{{ doc("goldline_metric") }}'}
      - {name: field_name, data_type: string, description: '{{ doc("goldline_field_name") }}'}
      - {name: error_kind, data_type: string, description: '{{ doc("goldline_error_kind") }}'}
      - {name: error_count, data_type: bigint, description: '{{ doc("goldline_error_count") }}'}
