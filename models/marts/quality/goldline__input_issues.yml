version: 2

models:
  - name: goldline__input_issues
    description: >-
      One row per kind of problem and place. Rows that were not scored, or were scored with
      something missing, are counted here.
    config:
      alias: input_issues
      contract: {enforced: true}
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_input_issues_key
          arguments:
            columns: [issue_type, table_name]
            optional: [run_id, doc_class, field_name]
    columns:
      - {name: issue_type, data_type: string}
      - {name: table_name, data_type: string}
      - {name: run_id, data_type: string}
      - {name: doc_class, data_type: string}
      - {name: field_name, data_type: string}
      - {name: severity, data_type: string}
      - {name: row_count, data_type: bigint}
      - {name: example, data_type: string}
      - {name: message, data_type: string}
