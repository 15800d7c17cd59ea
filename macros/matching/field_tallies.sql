{#
    For each group of rows: row_count, and field_count, which is at most the number of distinct fields.
    It is far cheaper than grouping by field, and says which few documents need that.
#}
{% macro field_tallies(rows, keys) -%}
    select {{ keys }}, count(*) as row_count, {{ goldline.least_field_count() }} as field_count
    from {{ rows }}
    where not is_list
    group by {{ keys }}
{%- endmacro %}

{% macro least_field_count() -%} bit_count(bit_or(cast(1 as bigint) << (abs(field_key) % 62))) {%- endmacro %}
