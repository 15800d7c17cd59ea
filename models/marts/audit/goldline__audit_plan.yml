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
      - {name: customer_id, data_type: string, description: '{{ doc("goldline_customer_id") }}'}
      - {name: doc_class, data_type: string, description: '{{ doc("goldline_doc_class") }}'}
      - {name: documents_per_day, data_type: int, description: '{{ doc("goldline_documents_per_day") }}'}
      - {name: required_documents_per_day, data_type: bigint, description: '{{ doc("goldline_required_documents_per_day") }}'}
      - {name: backlog_count, data_type: bigint, description: '{{ doc("goldline_backlog_count") }}'}
      - {name: overdue_count, data_type: bigint, description: '{{ doc("goldline_overdue_count") }}'}
      - {name: oldest_backlog_date, data_type: date, description: '{{ doc("goldline_oldest_backlog_date") }}'}
      - {name: readings_per_day, data_type: double, description: '{{ doc("goldline_readings_per_day") }}'}
      - {name: capacity_share, data_type: double, description: '{{ doc("goldline_capacity_share") }}'}
      - {name: total_capacity_share, data_type: double, description: '{{ doc("goldline_total_capacity_share") }}'}
      - {name: is_cost_unusual, data_type: boolean, description: '{{ doc("goldline_is_cost_unusual") }}'}
      - {name: second_reading_count, data_type: bigint, description: '{{ doc("goldline_second_reading_count") }}'}
