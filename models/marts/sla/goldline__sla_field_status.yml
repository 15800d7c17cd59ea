version: 2

models:
  - name: goldline__sla_field_status
    description: >-
      One row per customer, class, metric and field for the build's date, with the field's share of
      the errors.
    config:
      alias: sla_field_status
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_sla_field_status_key
          arguments:
            columns: [customer_id, doc_class, metric, field_name]
