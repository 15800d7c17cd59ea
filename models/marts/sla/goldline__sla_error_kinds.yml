version: 2

models:
  - name: goldline__sla_error_kinds
    description: >-
      One row per customer, class, metric, field and kind of error in the current window.
    config:
      alias: sla_error_kinds
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_sla_error_kinds_key
          arguments:
            columns: [customer_id, doc_class, metric, field_name, error_kind]
