-- One target for each customer and class, for what is not measured by metric: accuracy's, if it has one.
with
    ranked as (
        select
            *,
            row_number() over (
                partition by customer_id, doc_class
                order by threshold is null, metric <> 'accuracy', metric <> 'precision', metric
            ) as precedence
        from {{ ref("int_goldline__daily_targets") }}
        where is_build_date
    )

select
    customer_id,
    doc_class,
    has_sla,
    metric,
    as_of_date,
    threshold,
    window_days,
    min_documents,
    auto_approve_at,
    is_auto_approve_set,
    as_of_date - cast(window_days - 1 as int) as window_start_date
from ranked
where precedence = 1
