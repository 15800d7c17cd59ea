-- With no run named at all, production stands in, so that no label goes uncounted.
with
    declared as (select * from {{ ref("stg_goldline__runs") }}),

    landed as (
        select run_id, count(*) as row_count from {{ ref("stg_goldline__extractions") }} group by run_id
    ),

    named as (
        select run_id
        from landed
        union
        select run_id
        from declared
    ),

    run_ids as (
        select run_id
        from named
        union
        select 'production'
        from {{ ref("int_goldline__labelled_documents") }}
        having count(processed_date) > 0
        union
        select 'production'
        from named
        having count(*) = 0
    )

select
    cast(row_number() over (order by run_id) as int) as run_key,
    run_id,
    declared.model_version,
    declared.eval_set,
    declared.compare_to,
    coalesce(declared.is_baseline, false) as is_baseline,
    coalesce(landed.row_count, 0)
    + case when run_id = 'production' then {{ goldline.unread_rows() }} else 0 end as row_count
from run_ids
left join declared using (run_id)
left join landed using (run_id)
