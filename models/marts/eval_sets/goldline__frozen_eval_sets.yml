version: 2

models:
  - name: goldline__frozen_eval_sets
    description: >-
      One row per frozen record: a member, a field's rule, a taxonomy term, a resolved label, an
      unreadable field or a word of the word lists. Builds only append to it.
    config:
      alias: frozen_eval_sets
      contract: {enforced: true}
      materialized: incremental
      incremental_strategy: append
      on_schema_change: append_new_columns
      full_refresh: false
      meta: {empty_without: [stg_goldline__eval_sets, stg_goldline__frozen_eval_sets]}
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_frozen_eval_sets_key
          arguments:
            columns: [eval_set, record_number]
    columns:
      - {name: eval_set, data_type: string, description: '{{ doc("goldline_eval_set") }}'}
      - {name: record_number, data_type: bigint, description: '{{ doc("goldline_record_number") }}'}
      - {name: fingerprint, data_type: string, description: '{{ doc("goldline_fingerprint") }}'}
      - {name: frozen_date, data_type: date, description: '{{ doc("goldline_frozen_date") }}'}
      - {name: format_version, data_type: int, description: '{{ doc("goldline_format_version") }}'}
      - {name: record_type, data_type: string, description: '{{ doc("goldline_record_type") }}'}
      - {name: document_id, data_type: string, description: '{{ doc("goldline_document_id") }}'}
      - {name: label_basis, data_type: string, description: '{{ doc("goldline_label_basis") }}'}
      - {name: customer_id, data_type: string, description: '{{ doc("goldline_customer_id") }}'}
      - {name: doc_class, data_type: string, description: '{{ doc("goldline_doc_class") }}'}
      - {name: is_complete, data_type: boolean, description: '{{ doc("goldline_is_complete") }}'}
      - {name: is_correction, data_type: boolean, description: '{{ doc("goldline_is_correction") }}'}
      - {name: rule_set, data_type: int, description: '{{ doc("goldline_rule_set") }}'}
      - {name: field_name, data_type: string, description: '{{ doc("goldline_field_name") }}'}
      - {name: field_type, data_type: string, description: '{{ doc("goldline_field_type") }}'}
      - {name: match_rule, data_type: string, description: '{{ doc("goldline_match_rule") }}'}
      - {name: tolerance, data_type: string, description: '{{ doc("goldline_tolerance") }}'}
      - {name: is_required, data_type: boolean, description: '{{ doc("goldline_is_required") }}'}
      - {name: is_list, data_type: boolean, description: '{{ doc("goldline_is_list") }}'}
      - {name: date_order, data_type: string, description: '{{ doc("goldline_date_order") }}'}
      - {name: decimal_mark, data_type: string, description: '{{ doc("goldline_decimal_mark") }}'}
      - {name: is_specified, data_type: boolean, description: '{{ doc("goldline_is_specified") }}'}
      - {name: is_item_column, data_type: boolean, description: '{{ doc("goldline_is_item_column") }}'}
      - {name: group_name, data_type: string, description: '{{ doc("goldline_group_name") }}'}
      - {name: alternative_number, data_type: int, description: '{{ doc("goldline_alternative_number") }}'}
      - {name: value, data_type: string, description: '{{ doc("goldline_frozen_eval_sets_value") }}'}
      - {name: parsed_value, data_type: string, description: '{{ doc("goldline_parsed_value") }}'}
      - {name: currency, data_type: string, description: '{{ doc("goldline_currency") }}'}
      - {name: parse_problem, data_type: string, description: '{{ doc("goldline_parse_problem") }}'}
      - {name: item_id, data_type: string, description: '{{ doc("goldline_item_id") }}'}
      - {name: span_start, data_type: bigint, description: '{{ doc("goldline_span_start") }}'}
      - {name: span_end, data_type: bigint, description: '{{ doc("goldline_span_end") }}'}
