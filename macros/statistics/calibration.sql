{# The number of limits k / steps, for k from 1 up, that lie below the confidence (or at it). #}
{% macro limits_passed(confidence, steps, comparison) -%}
    {%- set nearest = "round(" ~ confidence ~ " * " ~ steps ~ ")" -%}
    {#- The product is inexact, but the quotient is the same double as the limit written out. -#}
    cast({{ nearest }} as int)
    - case when {{ confidence }} {{ comparison }} {{ nearest }} / {{ steps }} then 0 else 1 end
{%- endmacro %}

{% macro bin_columns() -%}
    bin,
    bin_low,
    bin_high,
    value_count,
    correct_count,
    mean_confidence,
    accuracy,
    accuracy_low,
    accuracy_high,
    calibrated_confidence
{%- endmacro %}

{% macro calibration_columns() -%}
    extracted_count,
    value_count,
    correct_count,
    confidence_coverage,
    mean_confidence,
    ece,
    brier,
    auroc,
    auto_approve_at,
    auto_approved_count,
    auto_approved_correct_count,
    auto_approved_share,
    auto_approved_accuracy,
    auto_approved_accuracy_low,
    auto_approved_accuracy_high
{%- endmacro %}

{# For a document or a day of a run, beside its class's target. #}
{% macro is_in_window() -%}
    run_id = 'production' and processed_date between window_start_date and as_of_date
{%- endmacro %}
