version: 2

models:
  - name: goldline__sla_field_daily
    description: >-
      One row per customer, class, metric, field and day: the field's own window, held against the
      class's threshold.
    config:
      alias: sla_field_daily
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_sla_field_daily_key
          arguments:
            columns: [customer_id, doc_class, metric, field_name, as_of_date]
