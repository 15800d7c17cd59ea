with
    answering as (
        select run_id
        from {{ ref("int_goldline__runs") }} as runs
        semi join {{ ref("int_goldline__extraction_rows") }} as extractions using (run_key)
    ),

    checks as (
        select
            *,
            doc_class is not null and coalesce(customer_id, field_name) is null as is_class,
            verdict = 'regressed' as has_fallen
        from {{ ref("goldline__gate_checks") }}
    ),

    counts as (
        select
            run_id,
            compare_to,
            bool_or(has_fallen) as has_regression,
            count(case when is_class then 1 end) as class_count,
            count(case when is_class and has_fallen then 1 end) as regressed_class_count,
            count(case when is_class and verdict = 'inconclusive' then 1 end) as inconclusive_class_count,
            count(distinct case when has_fallen then field_name end) as regressed_field_count,
            count(distinct case when has_fallen then customer_id end) as regressed_customer_count
        from checks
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
        when has_regression
        then 'regressed'
        when inconclusive_class_count > 0
        then 'inconclusive'
        else 'passed'
    end as result,
    coalesce(class_count, 0) as class_count,
    coalesce(regressed_class_count, 0) as regressed_class_count,
    coalesce(inconclusive_class_count, 0) as inconclusive_class_count,
    coalesce(regressed_field_count, 0) as regressed_field_count,
    coalesce(regressed_customer_count, 0) as regressed_customer_count
from {{ ref("int_goldline__run_pairs") }} as pairs
left join counts using (run_id, compare_to)
where is_requested
