{# Format 2 adds the records `word` and `unreadable`. Columns and fingerprints are as in format 1. #}
{% macro eval_set_format() %} {{ return(2) }} {% endmacro %}

{# The stored form of a frozen eval set. Fingerprints depend on this order: only ever append. #}
{% macro eval_set_columns() %}
    {{
        return(
            {
                "record_type": "string",
                "document_id": "string",
                "label_basis": "string",
                "customer_id": "string",
                "doc_class": "string",
                "is_complete": "boolean",
                "is_correction": "boolean",
                "rule_set": "int",
                "field_name": "string",
                "field_type": "string",
                "match_rule": "string",
                "tolerance": "string",
                "is_required": "boolean",
                "is_list": "boolean",
                "date_order": "string",
                "decimal_mark": "string",
                "is_specified": "boolean",
                "is_item_column": "boolean",
                "group_name": "string",
                "alternative_number": "int",
                "value": "string",
                "parsed_value": "string",
                "currency": "string",
                "parse_problem": "string",
                "item_id": "string",
                "span_start": "bigint",
                "span_end": "bigint",
            }
        )
    }}
{% endmacro %}

{# A select list for one record: the named columns as they are, `renamed` ones, and NULL for the rest. #}
{% macro eval_set_record(record_type, columns, renamed={}) -%}
    eval_set
    {%- for name, type in goldline.eval_set_columns().items() %}
        ,
        cast(
            {{
                (
                    "'" ~ record_type ~ "'"
                    if name == "record_type"
                    else renamed.get(name, name if name in columns else "null")
                )
            }} as {{ type }}
        ) as {{ name }}
    {%- endfor %}
{%- endmacro %}

{# A hash of the columns in which no value can run into its neighbour. #}
{% macro content_hash(columns) -%}
    md5(
        concat(
            {%- for column in columns %}
                coalesce(
                    cast(length(cast({{ column }} as string)) as string)
                    || ':'
                    || cast({{ column }} as string),
                    ''
                )
                || ';'{{ "," if not loop.last }}
            {%- endfor %}
        )
    )
{%- endmacro %}

{# eval_set and content_fingerprint, for a relation of records in any order. #}
{% macro eval_set_fingerprints(records, set_key="eval_set") -%}
    select {{ set_key }}, md5({{ goldline.sorted_join("part", "''") }}) as content_fingerprint
    from
        (
            select {{ set_key }}, md5({{ goldline.sorted_join("record_hash", "''") }}) as part
            from
                (
                    select
                        {{ set_key }},
                        document_id,
                        {{ goldline.content_hash(goldline.eval_set_columns()) }} as record_hash
                    from {{ records }}
                ) as hashed
            group by {{ set_key }}, document_id
        ) as parts
    group by {{ set_key }}
{%- endmacro %}
