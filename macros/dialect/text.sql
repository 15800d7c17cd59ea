{# A regular expression as a SQL literal. Patterns keep to what RE2 and Java share. #}
{% macro regex(pattern) -%} {{ return(adapter.dispatch("regex", "goldline")(pattern)) }} {%- endmacro %}
{% macro duckdb__regex(pattern) -%} '{{ pattern }}' {%- endmacro %}
{% macro spark__regex(pattern) -%} '{{ pattern.replace("\\", "\\\\") }}' {%- endmacro %}

{% macro regex_found(text, pattern) -%}
    {{ return(adapter.dispatch("regex_found", "goldline")(text, goldline.regex(pattern))) }}
{%- endmacro %}
{% macro duckdb__regex_found(text, pattern) -%} regexp_matches({{ text }}, {{ pattern }}) {%- endmacro %}
{% macro spark__regex_found(text, pattern) -%} regexp_like({{ text }}, {{ pattern }}) {%- endmacro %}

{% macro regex_replace(text, pattern, replacement) -%}
    {{ return(adapter.dispatch("regex_replace", "goldline")(text, goldline.regex(pattern), replacement)) }}
{%- endmacro %}
{% macro duckdb__regex_replace(text, pattern, replacement) -%}
    regexp_replace({{ text }}, {{ pattern }}, {{ replacement }}, 'g')
{%- endmacro %}
{% macro spark__regex_replace(text, pattern, replacement) -%}
    regexp_replace({{ text }}, {{ pattern }}, {{ replacement }})
{%- endmacro %}

{# Applies each (pattern, replacement) in turn. In a replacement, $1 is the first group. #}
{% macro regex_rewrite(text, rewrites) -%}
    {%- set steps = namespace(text=text) -%}
    {%- for pattern, replacement in rewrites -%}
        {%- set literal = adapter.dispatch("regex_replacement", "goldline")(replacement) -%}
        {%- set steps.text = goldline.regex_replace(steps.text, pattern, literal) -%}
    {%- endfor -%}
    {{ return(steps.text) }}
{%- endmacro %}
{% macro duckdb__regex_replacement(text) -%} '{{ text.replace("$", "\\") }}' {%- endmacro %}
{% macro spark__regex_replacement(text) -%} '{{ text }}' {%- endmacro %}

{# In UTF-8, every other character takes more than a byte. #}
{% macro is_ascii(text) -%}(bit_length({{ text }}) = 8 * length({{ text }})) {%- endmacro %}

{% macro compose_unicode(text) -%}
    {{ return(adapter.dispatch("compose_unicode", "goldline")(text)) }}
{%- endmacro %}
{% macro duckdb__compose_unicode(text) -%} nfc_normalize({{ text }}) {%- endmacro %}
{# Spark has no such function; the goldlinespark adapter registers this one. #}
{% macro spark__compose_unicode(text) -%} goldline_nfc({{ text }}) {%- endmacro %}

{# Whether two space-separated lists of words have one in common. #}
{% macro share_a_word(first, second) -%}
    {{ return(adapter.dispatch("share_a_word", "goldline")(first, second)) }}
{%- endmacro %}
{% macro duckdb__share_a_word(first, second) -%}
    list_has_any(string_split({{ first }}, ' '), string_split({{ second }}, ' '))
{%- endmacro %}
{% macro spark__share_a_word(first, second) -%}
    arrays_overlap(split({{ first }}, ' '), split({{ second }}, ' '))
{%- endmacro %}

{# Aggregate: the group's texts in sorted order, joined. NULL if it has none. #}
{% macro sorted_join(text, separator) -%}
    {{ return(adapter.dispatch("sorted_join", "goldline")(text, separator)) }}
{%- endmacro %}
{% macro duckdb__sorted_join(text, separator) -%}
    list_aggregate(list_sort(list({{ text }})), 'string_agg', {{ separator }})
{%- endmacro %}
{% macro spark__sorted_join(text, separator) -%}
    case when count({{ text }}) > 0 then array_join(array_sort(collect_list({{ text }})), {{ separator }}) end
{%- endmacro %}

{# Text as a JSON string. #}
{% macro json_string(text) -%} {{ return(adapter.dispatch("json_string", "goldline")(text)) }} {%- endmacro %}
{% macro duckdb__json_string(text) -%} cast(to_json({{ text }}) as string) {%- endmacro %}
{% macro spark__json_string(text) -%}
    case
        when {{ text }} is not null
        then substr(to_json(array({{ text }})), 2, length(to_json(array({{ text }}))) - 2)
    end
{%- endmacro %}

{# A decimal of 12 places as text in its shortest plain form. #}
{% macro decimal_text(number) -%}
    trim(trailing '.' from trim(trailing '0' from {{ adapter.dispatch("decimal_text", "goldline")(number) }}))
{%- endmacro %}
{% macro duckdb__decimal_text(number) -%} cast({{ number }} as string) {%- endmacro %}
{% macro spark__decimal_text(number) -%} format_number({{ number }}, '0.000000000000') {%- endmacro %}

{# Up to 15 hexadecimal digits as a whole number. #}
{% macro hexadecimal_number(text) -%}
    cast({{ adapter.dispatch("hexadecimal_number", "goldline")(text) }} as bigint)
{%- endmacro %}
{% macro duckdb__hexadecimal_number(text) -%} '0x' || {{ text }} {%- endmacro %}
{% macro spark__hexadecimal_number(text) -%} conv({{ text }}, 16, 10) {%- endmacro %}
