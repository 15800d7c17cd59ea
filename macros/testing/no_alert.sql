{# Warns while an alert of this type stands. A warning never holds up a build. #}
{% test goldline_no_alert(model, alert_type) %}
    {{ config(severity="warn") }} select message from {{ model }} where alert_type = '{{ alert_type }}'
{% endtest %}
