{% macro outcomes() %}
    {{ return(["correct", "wrong", "missed", "spurious", "correct_absent"]) }}
{% endmacro %}

{# The five outcome counts, and how often "no value" was right, with the verdicts that each counts. #}
{% macro counted_columns() %}
    {% set columns = {} %}
    {% for outcome in goldline.outcomes() %}
        {% do columns.update({outcome ~ "_count": "outcome = '" ~ outcome ~ "'"}) %}
    {% endfor %}
    {% do columns.update({"labelled_absent_count": "is_labelled_absent"}) %}
    {{ return(columns) }}
{% endmacro %}

{# Aggregates: the five outcome counts, from rows that already have them. #}
{% macro sum_outcomes(weight=none) -%}
    {%- for outcome in goldline.outcomes() %}
        {{ goldline.total(outcome ~ "_count" ~ (" * " ~ weight if weight else "")) }}
        as {{ outcome }}_count{{ "," if not loop.last }}
    {%- endfor %}
{%- endmacro %}

{% macro total(expression) -%} cast(coalesce(sum({{ expression }}), 0) as bigint) {%- endmacro %}

{# The five outcome counts, and tp, fp and fn from them. #}
{% macro count_columns() -%}
    correct_count,
    wrong_count,
    missed_count,
    spurious_count,
    correct_absent_count,
    correct_count as tp,
    wrong_count + spurious_count as fp,
    wrong_count + missed_count as fn
{%- endmacro %}
