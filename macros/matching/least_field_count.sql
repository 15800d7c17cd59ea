{#
    Aggregate: at most the number of distinct fields. It is far cheaper than grouping by field, and
    beside a count of rows it says which few documents need that.
#}
{% macro least_field_count(field_key="field_key") -%}
    bit_count(bit_or(cast(1 as bigint) << (abs({{ field_key }}) % 62)))
{%- endmacro %}
