{{
    config(
        meta={
            "empty_without": [
                "stg_goldline__sla_targets",
                "stg_goldline__settings where problem is not null",
            ]
        }
    )
}}

with
    targets as (
        select
            *,
            min(row_position) over (partition by metric, doc_class, customer_id, valid_from) as first_position
        from {{ ref("stg_goldline__sla_targets") }}
    ),

    problems as (
        select
            'sla_targets row '
            || cast(row_position as string)
            || coalesce(' (' || doc_class || ')', '')
            || ': '
            || case
                when unreadable is not null
                then
                    'cannot read '
                    || unreadable
                    || '. Write threshold, margin and auto_approve_at from 0 to 1 '
                    || '(0.95), days and documents as whole numbers, and dates like 2025-03-31.'
                when threshold is null
                then 'threshold is blank. Give one from 0 to 1.'
                when metric not in ('{{ goldline.metrics() | join("', '") }}')
                then 'unknown metric "' || metric || '". Use one of: {{ goldline.metrics() | join(", ") }}.'
                when window_days not between 1 and 3660
                then 'impossible window_days. Give 1 to 3660.'
                when margin in (0, 1)
                then 'impossible margin. Give one above 0 and below 1.'
                when row_position > first_position
                then
                    'row '
                    || cast(first_position as string)
                    || ' already sets this target. Delete one, or give '
                    || 'them different metric, doc_class, customer_id or valid_from.'
            end as problem
        from targets
        union all
        select 'settings: ' || problem
        from {{ ref("stg_goldline__settings") }}
    )

    {{ goldline.stop_on("problems") }}
