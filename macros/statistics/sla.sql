{% macro outcome_columns() %} {{ return(goldline.outcomes() | join("_count, ") ~ "_count") }} {% endmacro %}

{# One document's numerator (part 0) or denominator (part 1) under the row's metric. #}
{% macro metric_term(part) -%}
    case
        metric
        {%- for name in goldline.metrics() if name in goldline.ratio_terms() %}
            when '{{ name }}' then {{ goldline.ratio_terms()[name][part] }}
        {%- endfor %}
        when 'document_accuracy'
        then {{ ["coalesce(cast(is_correct as int), 0)", "cast(is_correct is not null as int)"][part] }}
    end
{%- endmacro %}

{% macro sla_columns() -%}
    as_of_date,
    value,
    value_low,
    value_high,
    threshold,
    status,
    document_count,
    window_start_date,
    window_days,
    min_documents,
    numerator,
    denominator,
    effective_sample_size,
    {{ goldline.count_columns() }},
    weighted_numerator,
    weighted_denominator,
    proven_value,
    status_cause
{%- endmacro %}
