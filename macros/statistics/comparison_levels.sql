{# The ways in which a comparison is cut. Each is a row of the relation `levels`. Only the gate goes past 3. #}
{% macro comparison_levels() -%}
    (
        values
            (1, false, true, false),  -- a class
            (2, false, true, true),  -- a field in a class
            (3, false, false, false),  -- everything
            (4, false, false, true),  -- a field over all classes
            (5, true, true, false),  -- a customer in a class
            (6, true, false, false),  -- a customer over all classes
            (7, true, false, true)  -- a customer's field
    ) as levels(level_number, by_customer, by_class, by_field)
{%- endmacro %}

{# The customer, class and field that a row falls under at its level. '' is all of them. #}
{% macro comparison_cut() -%}
    case when by_customer then customer_id else '' end as cut_customer_id,
    case when by_class then doc_class else '' end as cut_doc_class,
    case when by_field then field_name else '' end as cut_field_name
{%- endmacro %}
