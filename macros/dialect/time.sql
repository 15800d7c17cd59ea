{# Any column as a UTC timestamp, whatever the connection's zone; NULL if it is not a time. #}
{% macro utc_timestamp(column) -%}
    {%- set text = "upper(trim(cast(" ~ column ~ " as string)))" -%}
    {%- set is_time = goldline.regex_found(text, "^[0-9]{4}-[0-9]{1,2}-[0-9]{1,2}([ T][0-9]|$)") -%}
    {%- set has_zone = goldline.regex_found(text, ":[0-9.]+ ?(Z|UTC|GMT|[+-][0-9:]+)$") -%}
    {%- set has_no_zone = goldline.regex_found(text, "^[0-9-]+([ T][0-9:.]+)?$") -%}
    {{ return(adapter.dispatch("utc_timestamp", "goldline")(column, text, is_time, has_zone, has_no_zone)) }}
{%- endmacro %}

{% macro duckdb__utc_timestamp(column, text, is_time, has_zone, has_no_zone) -%}
    case
        when typeof({{ column }}) in ('TIMESTAMP', 'TIMESTAMP_NS', 'DATE')
        then try_cast({{ column }} as timestamp)
        when not {{ is_time }}
        then null
        when {{ has_no_zone }}
        then try_cast({{ text }} as timestamp)
        when {{ has_zone }}
        then
            make_timestamp(
                epoch_us(try_cast(replace(replace({{ text }}, ' +', '+'), ' -', '-') as timestamptz))
            )
    end
{%- endmacro %}

{% macro spark__utc_timestamp(column, text, is_time, has_zone, has_no_zone) -%}
    case
        when typeof({{ column }}) = 'timestamp'
        then try_cast({{ column }} as timestamp)
        when not {{ is_time }}
        then null
        when {{ has_no_zone }}
        then try_cast(cast(try_cast({{ text }} as timestamp_ntz) as string) || 'Z' as timestamp)
        when {{ has_zone }}
        then try_cast({{ text }} as timestamp)
    end
{%- endmacro %}

{% macro utc_date(moment) -%} {{ return(adapter.dispatch("utc_date", "goldline")(moment)) }} {%- endmacro %}
{% macro duckdb__utc_date(moment) -%} cast({{ moment }} as date) {%- endmacro %}
{% macro spark__utc_date(moment) -%}
    date_from_unix_date(cast(floor(unix_seconds({{ moment }}) / 86400) as int))
{%- endmacro %}

{% macro utc_now() -%} {{ return(adapter.dispatch("utc_now", "goldline")()) }} {%- endmacro %}
{% macro duckdb__utc_now() -%} make_timestamp(epoch_us(now())) {%- endmacro %}
{% macro spark__utc_now() -%} current_timestamp() {%- endmacro %}

{% macro epoch_microseconds(moment) -%}
    {{ return(adapter.dispatch("epoch_microseconds", "goldline")(moment)) }}
{%- endmacro %}
{% macro duckdb__epoch_microseconds(moment) -%} epoch_us({{ moment }}) {%- endmacro %}
{% macro spark__epoch_microseconds(moment) -%} unix_micros({{ moment }}) {%- endmacro %}

{% macro days_between(earlier, later) -%}
    {{ return(adapter.dispatch("days_between", "goldline")(earlier, later)) }}
{%- endmacro %}
{% macro duckdb__days_between(earlier, later) -%} ({{ later }} - {{ earlier }}) {%- endmacro %}
{% macro spark__days_between(earlier, later) -%} datediff({{ later }}, {{ earlier }}) {%- endmacro %}
