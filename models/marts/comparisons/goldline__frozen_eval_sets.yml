version: 2

models:
  - name: goldline__frozen_eval_sets
    description: >-
      One row per frozen record: a member, a field's rule, a taxonomy term or a resolved label.
      Builds only append to it.
    config:
      alias: frozen_eval_sets
      contract: {enforced: true}
      materialized: incremental
      incremental_strategy: append
      on_schema_change: append_new_columns
      full_refresh: false
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_frozen_eval_sets_key
          arguments:
            columns: [eval_set, record_number]
    columns:
      - {name: eval_set, data_type: string}
      - {name: record_number, data_type: bigint}
      - {name: fingerprint, data_type: string}
      - {name: frozen_date, data_type: date}
      - {name: format_version, data_type: int}
      - {name: record_type, data_type: string}
      - {name: document_id, data_type: string}
      - {name: label_basis, data_type: string}
      - {name: customer_id, data_type: string}
      - {name: doc_class, data_type: string}
      - {name: is_complete, data_type: boolean}
      - {name: is_correction, data_type: boolean}
      - {name: rule_set, data_type: int}
      - {name: field_name, data_type: string}
      - {name: field_type, data_type: string}
      - {name: match_rule, data_type: string}
      - {name: tolerance, data_type: string}
      - {name: is_required, data_type: boolean}
      - {name: is_list, data_type: boolean}
      - {name: date_order, data_type: string}
      - {name: decimal_mark, data_type: string}
      - {name: is_specified, data_type: boolean}
      - {name: is_item_column, data_type: boolean}
      - {name: group_name, data_type: string}
      - {name: alternative_number, data_type: int}
      - {name: value, data_type: string}
      - {name: parsed_value, data_type: string}
      - {name: currency, data_type: string}
      - {name: parse_problem, data_type: string}
      - {name: item_id, data_type: string}
      - {name: span_start, data_type: bigint}
      - {name: span_end, data_type: bigint}
