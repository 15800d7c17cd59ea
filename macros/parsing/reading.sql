{#
    What a value means, as SQL for each column of its reading. The query joins its field as `fields`, and
    its dictionary entry with `join_entry`. Strings and plain numbers rarely repeat, so most have no entry.

    parsed_value:  the text that is compared, or NULL if the value is absent
    currency:      the codes that a number may be in, or the time of day of a date in a string
    parse_problem: why the text could not be read as the field's type
    figure:        the number, date or boolean that a string or category spells
    bare_text:     what `loose`, `alphanumeric` or `contains` compares
    has_short_year: whether a date's century is a guess
    typed_as:      the type that the value's source gave it
#}
{% macro reading(value, value_type, entry="entry") %}
    {% set parsed_value -%}
        case
            when {{ entry }}.field_key is not null then {{ entry }}.parsed_value
            when fields.field_type = 'number'
            then case when {{ value }} like '%.%0' then trim(trailing '.' from trim(trailing '0' from {{ value }})) else {{ value }} end
            when fields.field_type = 'entity' or fields.match_rule = 'exact' then {{ value }}
            else {{ goldline.normalize_text(value) }}
        end
    {%- endset %}
    {{
        return(
            {
                "parsed_value": parsed_value,
                "currency": entry ~ ".currency",
                "parse_problem": entry ~ ".parse_problem",
                "figure": entry ~ ".figure",
                "bare_text": "nullif(" ~ entry ~ ".bare_text, '')",
                "has_short_year": entry ~ ".has_short_year",
                "typed_as": value_type,
            }
        )
    }}
{% endmacro %}

{% macro join_entry(dictionary, value, value_type, entry="entry") -%}
    left join
        {{ dictionary }} as {{ entry }}
        on fields.field_key = {{ entry }}.field_key
        and {{ value }} = {{ entry }}.value
        and ({{ value_type }} is not null) = {{ entry }}.is_typed
{%- endmacro %}

{% macro as_columns(reading) -%}
    {%- for name, expression in reading.items() %}
        {{ expression }} as {{ name }}{{ "," if not loop.last }}
    {%- endfor %}
{%- endmacro %}

{# The join that leaves out the absent values of rows with this alias. #}
{% macro without_absent(alias, dictionary) -%}
    anti join
        (select * from {{ dictionary }} where parsed_value is null) as absent
        on {{ alias }}.field_key = absent.field_key
        and {{ alias }}.value = absent.value
{%- endmacro %}
