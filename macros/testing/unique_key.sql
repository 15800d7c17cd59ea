{# The columns identify a row. Those in `optional` may be NULL. #}
{% test goldline_unique_key(model, columns, optional=[]) %}
    {%- set key = columns + optional -%}
    {%- set is_blank = columns | join(" is null or ") ~ " is null" -%}
    {%- set key_hash -%} case when {{ is_blank }} then null else {{ goldline.quick_hash(key) }} end {%- endset -%}
    select {{ key | join(", ") }}, count(*) as row_count
    from {{ model }} as model
    semi join
        ({{ goldline.suspect_hashes(key_hash, model) }}) as suspects
        on ({{ key_hash }}) is not distinct from suspects.suspect_hash
    group by {{ key | join(", ") }}
    having count(*) > 1 or {{ is_blank }}
{% endtest %}
