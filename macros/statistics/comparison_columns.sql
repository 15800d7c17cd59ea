{% macro comparison_columns() -%}
    eval_set,
    document_count,
    correct_count,
    judged_count,
    compared_correct_count,
    compared_judged_count,
    accuracy,
    compared_accuracy,
    delta,
    delta_low,
    delta_high,
    p_value,
    verdict,
    detectable_drop,
    precision_delta,
    recall_delta,
    ece_delta,
    brier_delta
{%- endmacro %}

{% macro lift_columns() -%}
    eval_set,
    document_count,
    correct_count,
    judged_count,
    compared_correct_count,
    compared_judged_count,
    accuracy,
    compared_accuracy as baseline_accuracy,
    delta as lift,
    delta_low as lift_low,
    delta_high as lift_high
{%- endmacro %}
