{# `goldline build` reads one of the old, unlabelled documents that are alike. These count the rest. #}
{% macro with_unread(count) -%} cast({{ count }} + sum(unread_documents) as bigint) {%- endmacro %}

{% macro unread_rows() -%}
    (select cast(coalesce(sum(unread_rows), 0) as bigint) from {{ ref("stg_goldline__documents") }})
{%- endmacro %}
