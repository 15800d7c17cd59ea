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
      - goldline.goldline_no_alert:
          name: goldline_alert_sla_breach
          arguments: {alert_type: sla_breach}
      - goldline.goldline_no_alert:
          name: goldline_alert_accuracy_drop
          arguments: {alert_type: accuracy_drop}
      - goldline.goldline_no_alert:
          name: goldline_alert_early_warning
          arguments: {alert_type: early_warning}
      - goldline.goldline_no_alert:
          name: goldline_alert_calibration_drift
          arguments: {alert_type: calibration_drift}
      - goldline.goldline_no_alert:
          name: goldline_alert_thin_sample
          arguments: {alert_type: thin_sample}
      - goldline.goldline_no_alert:
          name: goldline_alert_stale_sample
          arguments: {alert_type: stale_sample}
      - goldline.goldline_no_alert:
          name: goldline_alert_unplaced_documents
          arguments: {alert_type: unplaced_documents}
      - goldline.goldline_no_alert:
          name: goldline_alert_ambiguous_field
          arguments: {alert_type: ambiguous_field}
      - goldline.goldline_no_alert:
          name: goldline_alert_audit_backlog
          arguments: {alert_type: audit_backlog}
      - goldline.goldline_no_alert:
          name: goldline_alert_green_withheld
          arguments: {alert_type: green_withheld}
      - goldline.goldline_no_alert:
          name: goldline_alert_status_restated
          arguments: {alert_type: status_restated}
    columns:
      - {name: alert_type, data_type: string, description: '{{ doc("goldline_alert_type") }}'}
      - {name: severity, data_type: string, description: '{{ doc("goldline_severity") }}'}
      - {name: customer_id, data_type: string, description: '{{ doc("goldline_customer_id") }}'}
      - {name: doc_class, data_type: string, description: '{{ doc("goldline_doc_class") }}'}
      - {name: metric, data_type: string, description: '{{ doc("goldline_metric") }}'}
      - {name: field_name, data_type: string, description: '{{ doc("goldline_field_name") }}'}
      - {name: as_of_date, data_type: date, description: '{{ doc("goldline_as_of_date") }}'}
      - {name: message, data_type: string, description: '{{ doc("goldline_message") }}'}
