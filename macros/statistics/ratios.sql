{# 0/0 is NULL. DuckDB's NaN would pass every threshold. #}
{% macro ratio(numerator, denominator) -%}
    cast({{ numerator }} as double) / nullif({{ denominator }}, 0)
{%- endmacro %}

{# Each ratio as (numerator, denominator) over the five outcome counts. #}
{% macro ratio_terms() %}
    {% set judged = "correct_count + wrong_count + missed_count + spurious_count" %}
    {{
        return(
            {
                "accuracy": ("correct_count", judged),
                "accuracy_with_absent": (
                    "correct_count + correct_absent_count",
                    judged ~ " + correct_absent_count",
                ),
                "precision": ("correct_count", "correct_count + wrong_count + spurious_count"),
                "recall": ("correct_count", "correct_count + wrong_count + missed_count"),
                "f1": ("2 * correct_count", judged ~ " + correct_count + wrong_count"),
                "presence_precision": (
                    "correct_count + wrong_count",
                    "correct_count + wrong_count + spurious_count",
                ),
                "presence_recall": (
                    "correct_count + wrong_count",
                    "correct_count + wrong_count + missed_count",
                ),
            }
        )
    }}
{% endmacro %}

{% macro named_ratio(name) -%} {{ goldline.ratio(*goldline.ratio_terms()[name]) }} {%- endmacro %}

{% macro ratio_columns(names=none) -%}
    {%- for name in names or goldline.ratio_terms() %}
        {{ goldline.named_ratio(name) }} as {{ name }}{{ "," if not loop.last }}
    {%- endfor %}
{%- endmacro %}

{# The metrics that an SLA target can name. #}
{% macro metrics() %}
    {{ return(["accuracy", "accuracy_with_absent", "precision", "recall", "f1", "document_accuracy"]) }}
{% endmacro %}

{% macro slice() -%} run_id, label_basis, customer_id, doc_class {%- endmacro %}

{# A rule's counts and ratios, from matches, true_positives and total_expected. #}
{% macro rule_columns() -%}
    matches,
    true_positives,
    matches - true_positives as false_positives,
    true_positives as covered_expected,
    total_expected,
    {{ goldline.ratio("true_positives", "matches") }} as precision,
    {{ goldline.ratio("true_positives", "total_expected") }} as recall,
    {{ goldline.ratio("2 * true_positives", "matches + total_expected") }} as f1
{%- endmacro %}

{# What an extractor that never answers would score, and how far the run is above that. #}
{% macro null_baseline_columns() -%}
    {%- set baseline = goldline.ratio(
        "labelled_absent_count",
        "labelled_absent_count + correct_count + wrong_count + missed_count",
    ) -%}
    labelled_absent_count,
    {{ baseline }} as null_baseline_accuracy,
    {{ goldline.named_ratio("accuracy_with_absent") }} - {{ baseline }} as lift_over_null
{%- endmacro %}
