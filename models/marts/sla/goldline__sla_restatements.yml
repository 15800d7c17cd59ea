version: 2

models:
  - name: goldline__sla_restatements
    description: >-
      One row per customer, class, metric and date in the history whose reported status no longer
      stands. Late labels give a row only where they turned red to green, or green to red.
    config:
      alias: sla_restatements
      contract: {enforced: true}
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_sla_restatements_key
          arguments:
            columns: [customer_id, doc_class, metric, as_of_date]
    columns:
      - {name: customer_id, data_type: string, description: '{{ doc("goldline_customer_id") }}'}
      - {name: doc_class, data_type: string, description: '{{ doc("goldline_doc_class") }}'}
      - {name: metric, data_type: string, description: '{{ doc("goldline_metric") }}'}
      - {name: as_of_date, data_type: date, description: '{{ doc("goldline_as_of_date") }}'}
      - {name: reported_value, data_type: double, description: '{{ doc("goldline_reported_value") }}'}
      - {name: restated_value, data_type: double, description: '{{ doc("goldline_restated_value") }}'}
      - {name: reported_status, data_type: string, description: '{{ doc("goldline_reported_status") }}'}
      - {name: restated_status, data_type: string, description: '{{ doc("goldline_restated_status") }}'}
      - {name: reported_document_count, data_type: bigint, description: '{{ doc("goldline_reported_document_count") }}'}
      - {name: restated_document_count, data_type: bigint, description: '{{ doc("goldline_restated_document_count") }}'}
      - {name: has_contract_changed, data_type: boolean, description: '{{ doc("goldline_has_contract_changed") }}'}
      - {name: cause, data_type: string, description: '{{ doc("goldline_restatement_cause") }}'}
