{# A problem for each value past the limit. Comparing such texts could take hours. #}
{% macro long_values(table_name, rows, documents=none) -%}
    select
        '{{ table_name }}: the value of "'
        || coalesce(field_name, '')
        || '" for document_id "'
        || coalesce(document_id, '')
        || '" has '
        || cast(length(value) as string)
        || ' characters, past the limit of '
        || cast(value_length_limit as string)
        || '. Shorten it, or raise the setting value_length_limit.' as problem
    from
        (
            select *
            from {{ rows }} as given
            cross join (select value_length_limit from {{ ref("stg_goldline__settings") }}) as settings
            where length(value) > value_length_limit
        ) as long_values
    {%- if documents %} inner join {{ documents }} as documents using (document_key) {%- endif %}
{%- endmacro %}
