version: 2

models:
  - name: goldline__alerts
    description: >-
      One row per alert that stands on the build's date, as a sentence to act on.
    config:
      alias: alerts
      contract: {enforced: true}
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_alerts_key
          arguments:
            columns: [alert_type, customer_id, doc_class]
            optional: [metric, field_name]
    columns:
      - {name: alert_type, data_type: string, description: '{{ doc("goldline_alert_type") }}'}
      - {name: severity, data_type: string, description: '{{ doc("goldline_severity") }}'}
      - {name: customer_id, data_type: string, description: '{{ doc("goldline_customer_id") }}'}
      - {name: doc_class, data_type: string, description: '{{ doc("goldline_doc_class") }}'}
      - {name: metric, data_type: string, description: '{{ doc("goldline_metric") }}'}
      - {name: field_name, data_type: string, description: '{{ doc("goldline_field_name") }}'}
      - {name: as_of_date, data_type: date, description: '{{ doc("goldline_as_of_date") }}'}
      - {name: message, data_type: string, description: '{{ doc("goldline_message") }}'}
