with
    answering as (
        select run_id
        from {{ ref("int_goldline__runs") }} as runs
        semi join {{ ref("int_goldline__extraction_rows") }} as extractions using (run_key)
    ),

    classes as (
        select
            run_id,
            compare_to,
            count(*) as class_count,
            count(case when verdict = 'regressed' then 1 end) as regressed_class_count,
            count(case when verdict = 'inconclusive' then 1 end) as inconclusive_class_count
        from {{ ref("goldline__run_comparisons") }}
        where label_basis = 'audited'
        group by run_id, compare_to
    )

select
    run_id,
    compare_to,
    eval_set,
    case
        when obstacle is not null
        then obstacle
        -- Anything beats a run that gave no answer at all.
        when class_count is null or compare_to not in (select run_id from answering)
        then 'nothing_to_compare'
        when regressed_class_count > 0
        then 'regressed'
        when inconclusive_class_count > 0
        then 'inconclusive'
        else 'passed'
    end as result,
    coalesce(class_count, 0) as class_count,
    coalesce(regressed_class_count, 0) as regressed_class_count,
    coalesce(inconclusive_class_count, 0) as inconclusive_class_count
from {{ ref("int_goldline__run_pairs") }} as pairs
left join classes using (run_id, compare_to)
where is_requested
