version: 2

models:
  - name: goldline__input_issues
    description: >-
      One row per kind of problem and place. Rows that were not scored, or were scored with
      something missing, are counted here.
    config:
      alias: input_issues
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_input_issues_key
          arguments:
            columns: [issue_type, table_name]
            optional: [run_id, doc_class, field_name]
