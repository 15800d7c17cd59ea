{# Plain log lines. As dbt warnings, they would stop the publication under --warn-error. #}
{% macro log_alerts() %}
    {% if execute %}
        {% set query %}
            select severity, alert_type, {{ goldline.regex_replace("message", "\\p{Cc}", "' '") }}
            from {{ this }}
            order by 1, 2, 3
        {% endset %}
        {% for alert in run_query(query) %}
            {% do log("Goldline alert: %s %s: %s" | format(alert[0], alert[1], alert[2]), info=true) %}
        {% endfor %}
    {% endif %}
    {{ return("") }}
{% endmacro %}
