{#
    The columns that every kind of verdict shares. `expected` and `offered` are prefixes, as for
    `values_match`, or none for a side that has no row. `is_match` is asked only when both sides have
    a value.
#}
{% macro verdict_columns(expected=none, offered=none, is_match="false") -%}
    {%- set has_truth = expected ~ "parsed_value is not null" if expected else "false" -%}
    {%- set has_answer = offered ~ "parsed_value is not null" if offered else "false" -%}
    case
        when not {{ has_truth }}
        then case when {{ has_answer }} then 'spurious' else 'correct_absent' end
        when not {{ has_answer }}
        then 'missed'
        when {{ is_match }}
        then 'correct'
        else 'wrong'
    end as outcome,
    {%- if expected and offered %}
        case
            when {{ goldline.currencies_differ(expected, offered) }}
            then 'other_currency'
            else coalesce({{ offered }}parse_problem, 'label_' || {{ expected }}parse_problem)
        end
    {%- else %} cast(null as string)
    {%- endif %} as obstacle,
    {%- for prefix, side in [(expected, "expected"), (offered, "extracted")] %}
        {%- for column, name, type in [
            ("value", "value", "string"),
            ("parsed_value", "parsed", "string"),
            ("item_id", "item_id", "string"),
            ("span_start", "span_start", "bigint"),
            ("span_end", "span_end", "bigint"),
        ] %}
            {{ prefix ~ column if prefix else "cast(null as " ~ type ~ ")" }} as {{ side }}_{{ name }},
        {%- endfor %}
    {%- endfor %}
    {{ offered ~ "confidence" if offered else "cast(null as double)" }} as confidence,
    {{ offered ~ "rule_id" if offered else "cast(null as string)" }} as rule_id
{%- endmacro %}

{# The columns that describe one parsed value, on either side. #}
{% macro value_columns(alias) -%}
    {%- for column in [
        "value",
        "value_type",
        "parsed_value",
        "currency",
        "parse_problem",
        "item_id",
        "span_start",
        "span_end",
    ] -%}
        {{ alias }}.{{ column }}{{ ", " if not loop.last }}
    {%- endfor -%}
{%- endmacro %}

{# The same before it is read. #}
{% macro given_columns(alias) -%}
    {{ alias }}.value,
    {{ alias }}.value_type,
    {{ alias }}.item_id,
    {{ alias }}.span_start,
    {{ alias }}.span_end
{%- endmacro %}
