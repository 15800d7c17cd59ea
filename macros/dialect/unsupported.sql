{# Stops dbt as it parses the project, so that there is one error and not one for each model. #}
{% macro no_dialect(arguments) %}
    {% do exceptions.raise_compiler_error(
        "Goldline runs on DuckDB and Spark, and has no SQL dialect for the adapter '"
        ~ adapter.type()
        ~ "'. Use a target of the type duckdb or goldlinespark."
    ) %}
{% endmacro %}

{# dbt wants a default for each macro that is dispatched, or it fails first, in its own words. #}
{% macro default__as_struct() %} {{ goldline.no_dialect(varargs) }} {% endmacro %}
{% macro default__compose_unicode() %} {{ goldline.no_dialect(varargs) }} {% endmacro %}
{% macro default__days_between() %} {{ goldline.no_dialect(varargs) }} {% endmacro %}
{% macro default__decimal_text() %} {{ goldline.no_dialect(varargs) }} {% endmacro %}
{% macro default__each_match() %} {{ goldline.no_dialect(varargs) }} {% endmacro %}
{% macro default__each_member() %} {{ goldline.no_dialect(varargs) }} {% endmacro %}
{% macro default__each_number() %} {{ goldline.no_dialect(varargs) }} {% endmacro %}
{% macro default__epoch_microseconds() %} {{ goldline.no_dialect(varargs) }} {% endmacro %}
{% macro default__hexadecimal_number() %} {{ goldline.no_dialect(varargs) }} {% endmacro %}
{% macro default__json_string() %} {{ goldline.no_dialect(varargs) }} {% endmacro %}
{% macro default__memory_limit_bytes() %} {{ goldline.no_dialect(varargs) }} {% endmacro %}
{% macro default__quick_hash() %} {{ goldline.no_dialect(varargs) }} {% endmacro %}
{% macro default__raise_error() %} {{ goldline.no_dialect(varargs) }} {% endmacro %}
{% macro default__regex() %} {{ goldline.no_dialect(varargs) }} {% endmacro %}
{% macro default__regex_found() %} {{ goldline.no_dialect(varargs) }} {% endmacro %}
{% macro default__regex_replace() %} {{ goldline.no_dialect(varargs) }} {% endmacro %}
{% macro default__regex_replacement() %} {{ goldline.no_dialect(varargs) }} {% endmacro %}
{% macro default__share_a_word() %} {{ goldline.no_dialect(varargs) }} {% endmacro %}
{% macro default__sorted_join() %} {{ goldline.no_dialect(varargs) }} {% endmacro %}
{% macro default__stored_position() %} {{ goldline.no_dialect(varargs) }} {% endmacro %}
{% macro default__suspect_hashes() %} {{ goldline.no_dialect(varargs) }} {% endmacro %}
{% macro default__text_literal() %} {{ goldline.no_dialect(varargs) }} {% endmacro %}
{% macro default__utc_date() %} {{ goldline.no_dialect(varargs) }} {% endmacro %}
{% macro default__utc_now() %} {{ goldline.no_dialect(varargs) }} {% endmacro %}
{% macro default__utc_timestamp() %} {{ goldline.no_dialect(varargs) }} {% endmacro %}
{% macro default__within_edits() %} {{ goldline.no_dialect(varargs) }} {% endmacro %}
