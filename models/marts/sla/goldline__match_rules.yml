version: 2

models:
  - name: goldline__match_rules
    description: >-
      One row per customer, class and specified field: the rule in force on the build's date.
    config:
      alias: match_rules
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_match_rules_key
          arguments:
            columns: [customer_id, doc_class, field_name]
