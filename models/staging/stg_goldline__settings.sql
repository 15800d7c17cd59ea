-- One row. Every var that moves a figure is read here alone, so that Python models and the
-- precompiled project see the same settings.
{%- set settings = [
    ("as_of_date", "date", run_started_at.strftime("%Y-%m-%d")),
    ("pairing_limit", "bigint", 25000000),
    ("rule_sample_count", "int", 10),
    ("history_days", "int", 186),
    ("confidence_level", "double", 0.95),
    ("calibration_bin_count", "int", 10),
    ("agreement_floor", "double", 0.9),
    ("audit_documents_per_day", "int", 17),
    ("audit_lookback_days", "int", 30),
    ("audit_double_share", "double", 0.1),
    ("audit_seed", "string", "goldline"),
    ("review_capacity_per_day", "double", none),
    ("stale_after_days", "int", 7),
    ("eval_set_size", "int", 500),
    ("eval_set_seed", "string", "goldline"),
    ("significance", "double", 0.05),
    ("least_effect", "double", 0),
    ("gate_candidate", "string", none),
    ("gate_against", "string", none),
] %}
select
    {%- for name, type, default in settings %}
        {%- set value = var("goldline_" ~ name, var(name, default) if name == "as_of_date" else default) %}
        cast({{ "null" if value is none else goldline.text_literal(value) }} as {{ type }})
        as {{ name }}{{ "," if not loop.last }}
    {%- endfor %}
