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

select *
from ranked
where precedence = 1
