{# 'true' or 'false' from normalized text, else NULL. #}
{% macro parse_boolean(text) -%}
    case
        when {{ text }} in ('true', 'yes', 'y', '1', '1.0')
        then 'true'
        when {{ text }} in ('false', 'no', 'n', '0', '0.0')
        then 'false'
    end
{%- endmacro %}
