{# The list values that pair with no search: those that match exactly when their identities are equal. #}
{% macro equality_values() -%}
    select *
    from {{ ref("int_goldline__list_values") }} as list_values
    anti join {{ ref("int_goldline__mixed_currencies") }} as mixed using (truth_key, field_key)
    where is_equality_list
{%- endmacro %}

{% macro value_identity() %} {{ return(["truth_key", "field_key", "compared_text"]) }} {% endmacro %}
