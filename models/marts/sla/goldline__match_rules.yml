version: 2

models:
  - name: goldline__match_rules
    description: >-
      One row per customer, class and specified field: the rule in force on the build's date.
    config:
      alias: match_rules
      contract: {enforced: true}
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_match_rules_key
          arguments:
            columns: [customer_id, doc_class, field_name]
    columns:
      - {name: customer_id, data_type: string}
      - {name: doc_class, data_type: string}
      - {name: field_name, data_type: string}
      - {name: field_type, data_type: string}
      - {name: match_rule, data_type: string}
      - {name: tolerance, data_type: string}
      - {name: is_required, data_type: boolean}
      - {name: is_list, data_type: boolean}
      - {name: date_order, data_type: string}
      - {name: decimal_mark, data_type: string}
      - {name: valid_from, data_type: date}
