{{ config(meta={"empty_without": ["int_goldline__runs having count(*) > 1"]}) }}

with
    runs as (select * from {{ ref("int_goldline__runs") }}),

    requests as (
        select compare_to
        from runs
        union all
        select gate_against
        from {{ ref("stg_goldline__settings") }}
    ),

    -- The best basis is the first by name. A baseline has its own comparison, in baseline_lift.
    totals as (
        select
            run_id,
            eval_set,
            label_basis,
            min(label_basis) over (partition by eval_set) as best_basis,
            {{ goldline.sum_outcomes() }}
        from {{ ref("goldline__document_accuracy") }} as documents
        inner join runs using (run_id)
        where row_count > 0 and not is_baseline and (select count(compare_to) from requests) = 0
        group by run_id, eval_set, label_basis
    ),

    neighbours as (
        select
            run_id,
            lead(run_id) over (
                partition by eval_set order by {{ goldline.named_ratio("accuracy") }} desc nulls last, run_id
            ) as compare_to,
            count(*) over (partition by eval_set) as run_count
        from totals
        where label_basis = best_basis
    )

select run_id, compare_to, cast(run_count * (run_count - 1) / 2 as bigint) as possible_pair_count
from neighbours
where compare_to is not null
