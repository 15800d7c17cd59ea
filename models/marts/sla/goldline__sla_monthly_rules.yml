version: 2

models:
  - name: goldline__sla_monthly_rules
    description: >-
      One row per customer, class, finished month, specified field and rule that governs some day of it.
    config:
      alias: sla_monthly_rules
      contract: {enforced: true}
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_sla_monthly_rules_key
          arguments:
            columns: [customer_id, doc_class, as_of_date, field_name]
            optional: [valid_through]
    columns:
      - {name: customer_id, data_type: string, description: '{{ doc("goldline_customer_id") }}'}
      - {name: doc_class, data_type: string, description: '{{ doc("goldline_doc_class") }}'}
      - {name: as_of_date, data_type: date, description: The month's last day.}
      - {name: field_name, data_type: string, description: '{{ doc("goldline_field_name") }}'}
      - {name: field_type, data_type: string, description: '{{ doc("goldline_field_type") }}'}
      - {name: match_rule, data_type: string, description: '{{ doc("goldline_match_rule") }}'}
      - {name: tolerance, data_type: string, description: '{{ doc("goldline_tolerance") }}'}
      - {name: is_required, data_type: boolean, description: '{{ doc("goldline_is_required") }}'}
      - {name: is_list, data_type: boolean, description: '{{ doc("goldline_is_list") }}'}
      - {name: date_order, data_type: string, description: '{{ doc("goldline_date_order") }}'}
      - {name: decimal_mark, data_type: string, description: '{{ doc("goldline_decimal_mark") }}'}
      - {name: valid_from, data_type: date, description: '{{ doc("goldline_valid_from") }}'}
      - {name: valid_through, data_type: date, description: '{{ doc("goldline_valid_through") }}'}
      - {name: audited_count, data_type: bigint, description: '{{ doc("goldline_rule_audited_count") }}'}
