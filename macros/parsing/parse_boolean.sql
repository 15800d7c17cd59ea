{# 'true' or 'false' from normalized text, else NULL. DuckDB would plan a longer `in` list as a join. #}
{% macro parse_boolean(text) -%}
    case
        when {{ text }} in ('true', 'yes', 'y')
        then 'true'
        when {{ text }} in ('false', 'no', 'n')
        then 'false'
        when {{ text }} in ('1', '1.0')
        then 'true'
        when {{ text }} in ('0', '0.0')
        then 'false'
    end
{%- endmacro %}
