{# The columns identify a row. Those in `optional` may be NULL. #}
{% test goldline_unique_key(model, columns, optional=[]) %}
    {%- set key = columns + optional -%}
    with
        suspects as (
            select {{ goldline.quick_hash(key) }} as key_hash
            from {{ model }}
            group by 1
            having count(*) > 1 or bool_or({{ columns | join(" is null or ") }} is null)
        )

    select {{ key | join(", ") }}, count(*) as row_count
    from {{ model }} as model
    semi join suspects on {{ goldline.quick_hash(key) }} = suspects.key_hash
    group by {{ key | join(", ") }}
    having count(*) > 1 or {{ columns | join(" is null or ") }} is null
{% endtest %}
