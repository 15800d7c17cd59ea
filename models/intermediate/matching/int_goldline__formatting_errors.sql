{%- set columns = "error_kind, expected_parsed, extracted_parsed" %}
with
    errors as (
        select {{ columns }}
        from {{ ref("int_goldline__judged_pairs") }}
        union all
        select {{ columns }}
        from {{ ref("int_goldline__paired_items") }}
    )

    {{ goldline.looser_rules("errors") }}
