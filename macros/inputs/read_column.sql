{# Readers for input columns of any type. Each gives NULL for a blank or for what it cannot read. #}
{% macro read_id(column) -%} nullif(cast({{ column }} as string), '') {%- endmacro %}

{% macro read_name(column) -%} nullif(trim(cast({{ column }} as string)), '') {%- endmacro %}

{# The same for a column of millions of rows. `trim` is slow, and has nothing to do in ASCII without a space. #}
{% macro read_field_name(column) -%}
    {%- set text = "cast(" ~ column ~ " as string)" -%}
    case
        when contains({{ text }}, ' ') or not {{ goldline.is_ascii(text) }}
        then {{ goldline.read_name(column) }}
        else {{ goldline.read_id(column) }}
    end
{%- endmacro %}

{% macro read_keyword(column) -%} lower({{ goldline.read_name(column) }}) {%- endmacro %}

{# As the row states it, else as the table does: a landed `value` column need not be text. #}
{% macro read_value_type() -%}
    {%- set kind = "lower(typeof(value))" -%}
    coalesce(
        nullif(lower(cast(value_type as string)), ''),
        case
            when {{ kind }} = 'boolean'
            then 'boolean'
            when {{ kind }} = 'date' or {{ kind }} like 'timestamp%'
            then 'date'
            when {{ goldline.regex_found(kind, "int|decimal|double|float") }}
            then 'number'
        end
    )
{%- endmacro %}

{% macro read_flag(column) -%}
    case
        when {{ column }} is not null
        then {{ goldline.parse_boolean(goldline.read_keyword(column)) }} = 'true'
    end
{%- endmacro %}

{% macro read_count(column) -%}
    {%- set number = "try_cast(" ~ column ~ " as double)" -%}
    case when floor(abs({{ number }})) = {{ number }} then try_cast({{ number }} as bigint) end
{%- endmacro %}

{# A four-byte 0.9 widens to 0.89999998 and would miss a limit of 0.9, so it goes through text. #}
{% macro read_fraction(column) -%}
    case
        when not try_cast({{ column }} as double) between 0 and 1
        then null
        when lower(typeof({{ column }})) = 'float'
        then try_cast(cast({{ column }} as string) as double)
        else try_cast({{ column }} as double)
    end
{%- endmacro %}

{% macro read_date(column) -%}
    case
        when
            {{
                goldline.regex_found(
                    "cast(" ~ column ~ " as string)", "^ *[0-9]{4}-[0-9]{1,2}-[0-9]{1,2}([ T]00:00:00)? *$"
                )
            }}
        then try_cast(trim(cast({{ column }} as string)) as date)
    end
{%- endmacro %}

{# Names the first column that held something, yet whose `read_<column>` is NULL. #}
{% macro first_unreadable(columns) -%}
    coalesce(
        {%- for column in columns %}
            case
                when {{ column }} is null or read_{{ column }} is not null
                then null
                else '{{ column }} "' || {{ goldline.read_name(column) }} || '"'
            end,
        {%- endfor %}
        null
    )
{%- endmacro %}
