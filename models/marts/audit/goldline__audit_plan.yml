version: 2

models:
  - name: goldline__audit_plan
    description: >-
      One row per customer and class: the daily sample that would fill its window, its backlog and
      its cost.
    config:
      alias: audit_plan
      contract: {enforced: true}
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_audit_plan_key
          arguments:
            columns: [customer_id, doc_class]
    columns:
      - {name: customer_id, data_type: string}
      - {name: doc_class, data_type: string}
      - {name: documents_per_day, data_type: int}
      - {name: required_documents_per_day, data_type: bigint}
      - {name: backlog_count, data_type: bigint}
      - {name: overdue_count, data_type: bigint}
      - {name: oldest_backlog_date, data_type: date}
      - {name: readings_per_day, data_type: double}
      - {name: capacity_share, data_type: double}
      - {name: total_capacity_share, data_type: double}
      - {name: is_cost_unusual, data_type: boolean}
