{% macro default_match_rule(field_type) -%}
    case
        {{ field_type }}
        when 'auto'
        then 'auto'
        when 'string'
        then 'normalized'
        when 'entity'
        then 'text'
        else 'exact'
    end
{%- endmacro %}

{% macro target_defaults() %}
    {{ return({"window_days": "30", "min_documents": "30", "margin": "2e-2", "auto_approve_at": "85e-2"}) }}
{% endmacro %}

{# Stand-ins for "since always" and "until further notice". #}
{% macro earliest_date() -%} date '1900-01-01' {%- endmacro %}
{% macro latest_date() -%} date '9999-12-31' {%- endmacro %}

{# Whether a contract row is for this customer and class. A blank one is for all. #}
{% macro applies_to(alias, customer_id, doc_class) -%}
    ({{ alias }}.customer_id is null or {{ alias }}.customer_id = {{ customer_id }})
    and ({{ alias }}.doc_class is null or {{ alias }}.doc_class = {{ doc_class }})
{%- endmacro %}

{# Orders contract rows: customer before class, then the newest. #}
{% macro most_specific_first(alias) -%}
    {{ alias }}.customer_id is null, {{ alias }}.doc_class is null, {{ alias }}.valid_from desc
{%- endmacro %}
