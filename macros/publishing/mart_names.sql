{# dbt needs a model's parents before it has a graph, so the marts are listed by hand. #}
{% macro mart_names() %}
    {{
        return(
            [
                "alerts",
                "annotator_agreement",
                "annotator_disagreements",
                "approval_thresholds",
                "audit_plan",
                "audit_queue",
                "audit_samples",
                "baseline_field_lift",
                "baseline_lift",
                "calibration_bins",
                "calibration_summary",
                "class_accuracy",
                "confusions",
                "document_accuracy",
                "eval_set_draw",
                "eval_set_results",
                "eval_set_summary",
                "failures",
                "field_accuracy",
                "field_calibration_bins",
                "field_calibration_summary",
                "field_verdicts",
                "frozen_eval_sets",
                "gate_checks",
                "gate_results",
                "input_issues",
                "label_disputes",
                "match_rules",
                "rule_field_metrics",
                "rule_metrics",
                "rule_samples",
                "run_comparisons",
                "run_field_comparisons",
                "run_field_metrics",
                "run_summary",
                "sample_sizes",
                "sla_daily",
                "sla_error_kinds",
                "sla_field_daily",
                "sla_field_status",
                "sla_history",
                "sla_restatements",
                "sla_samples",
                "sla_status",
                "value_changes",
                "window_calibration_bins",
                "window_calibration_summary",
            ]
        )
    }}
{% endmacro %}

{% macro version() %} {{ return("0.1.0") }} {% endmacro %}
