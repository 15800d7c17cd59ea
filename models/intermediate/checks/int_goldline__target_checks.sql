-- Stops the build if an SLA target or a setting is wrong.
{%- set ranges = [
    ("pairing_limit", ">= 1", "1 or more"),
    ("rule_sample_count", ">= 0", "0 or more"),
    ("history_days", "between 1 and 3660", "from 1 to 3660"),
    ("confidence_level", "between 0.5 and 0.999999", "from 0.5 to 0.999999"),
    ("calibration_bin_count", "between 1 and 1000", "from 1 to 1000"),
    ("agreement_floor", "between 0 and 1", "from 0 to 1"),
    ("audit_documents_per_day", ">= 0", "0 or more"),
    ("audit_lookback_days", "between 1 and 3660", "from 1 to 3660"),
    ("audit_double_share", "between 0 and 1", "from 0 to 1"),
    ("review_capacity_per_day", "> 0", "above 0"),
    ("stale_after_days", ">= 1", "1 or more"),
    ("eval_set_size", ">= 1", "1 or more"),
    ("significance", "between 0.000001 and 0.5", "from 0.000001 to 0.5"),
    ("least_effect", "between 0 and 1", "from 0 to 1, where 0.01 is one point"),
] %}
with
    targets as (
        select
            *, min(row_position) over (partition by metric, doc_class, customer_id, valid_from) as first_position
        from {{ ref("stg_goldline__sla_targets") }}
    ),

    problems as (
        select
            'sla_targets row ' || cast(row_position as string) || coalesce(' (' || doc_class || ')', '') || ': '
            || case
                when unreadable is not null
                then 'cannot read ' || unreadable || '. Write threshold, margin and auto_approve_at from 0 to 1 '
                    || '(0.95), days and documents as whole numbers, and dates like 2025-03-31.'
                when threshold is null then 'threshold is blank. Give one from 0 to 1.'
                when metric not in ('{{ goldline.metrics() | join("', '") }}')
                then 'unknown metric "' || metric || '". Use one of: {{ goldline.metrics() | join(", ") }}.'
                when window_days not between 1 and 3660 then 'impossible window_days. Give 1 to 3660.'
                when margin in (0, 1) then 'impossible margin. Give one above 0 and below 1.'
                when row_position > first_position
                then 'row ' || cast(first_position as string) || ' already sets this target. Delete one, or give '
                    || 'them different metric, doc_class, customer_id or valid_from.'
            end as problem
        from targets
        union all
        select
            case
                {%- for name, condition, wanted in ranges %}
                    when not {{ name }} {{ condition }} then 'the setting {{ name }} must be {{ wanted }}.'
                {%- endfor %}
            end
        from {{ ref("stg_goldline__settings") }}
    )

{{ goldline.stop_on("problems") }}
