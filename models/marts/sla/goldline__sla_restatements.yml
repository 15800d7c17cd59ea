version: 2

models:
  - name: goldline__sla_restatements
    description: >-
      One row per customer, class, metric and date in the history whose first reported figure
      differs from today's.
    config:
      alias: sla_restatements
      contract: {enforced: true}
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_sla_restatements_key
          arguments:
            columns: [customer_id, doc_class, metric, as_of_date]
    columns:
      - {name: customer_id, data_type: string}
      - {name: doc_class, data_type: string}
      - {name: metric, data_type: string}
      - {name: as_of_date, data_type: date}
      - {name: reported_value, data_type: double}
      - {name: restated_value, data_type: double}
      - {name: reported_status, data_type: string}
      - {name: restated_status, data_type: string}
      - {name: reported_document_count, data_type: bigint}
      - {name: restated_document_count, data_type: bigint}
      - {name: has_contract_changed, data_type: boolean}
