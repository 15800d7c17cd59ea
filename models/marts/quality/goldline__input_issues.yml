version: 2

models:
  - name: goldline__input_issues
    description: >-
      One row per kind of problem and place. Rows that were not scored, or were scored with
      something missing, are counted here. customer_id is NULL where the problem is not one customer's.
    config:
      alias: input_issues
      contract: {enforced: true}
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_input_issues_key
          arguments:
            columns: [issue_type, table_name]
            optional: [run_id, customer_id, doc_class, field_name]
    columns:
      - {name: issue_type, data_type: string, description: '{{ doc("goldline_issue_type") }}'}
      - {name: table_name, data_type: string, description: '{{ doc("goldline_table_name") }}'}
      - {name: run_id, data_type: string, description: '{{ doc("goldline_run_id") }}'}
      - {name: customer_id, data_type: string, description: '{{ doc("goldline_customer_id") }}'}
      - {name: doc_class, data_type: string, description: '{{ doc("goldline_doc_class") }}'}
      - {name: field_name, data_type: string, description: '{{ doc("goldline_field_name") }}'}
      - {name: severity, data_type: string, description: '{{ doc("goldline_severity") }}'}
      - {name: row_count, data_type: bigint, description: '{{ doc("goldline_row_count") }}'}
      - {name: example, data_type: string, description: '{{ doc("goldline_example") }}'}
      - {name: message, data_type: string, description: '{{ doc("goldline_message") }}'}
