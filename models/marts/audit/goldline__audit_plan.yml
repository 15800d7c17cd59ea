version: 2

models:
  - name: goldline__audit_plan
    description: >-
      One row per customer and class: the daily sample that would fill its window, its backlog and
      its cost.
    config:
      alias: audit_plan
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_audit_plan_key
          arguments:
            columns: [customer_id, doc_class]
