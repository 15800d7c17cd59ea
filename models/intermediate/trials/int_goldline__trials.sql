with
    runs as (select * from {{ ref("int_goldline__runs") }}),

    fired as (
        select distinct run_id, rule_id from {{ ref("stg_goldline__extractions") }} where rule_id is not null
    ),

    -- The rule '' is the rows that name none.
    rules as (
        select run_id, rule_id
        from fired
        union
        select run_id, ''
        from fired
    ),

    others as (
        select
            trial_kind,
            run_key,
            run_id,
            rule_id,
            cast(null as int) as first_key,
            cast(null as int) as second_key
        from rules
        inner join runs using (run_id)
        cross join (values ('rule_sole'), ('rule_alone'), ('rule_without')) as kinds(trial_kind)
        union all
        select 'uncorrected', run_key, run_id, null, null, null
        from runs
        where run_id = 'production'
        union all
        select 'second_reading', null, null, null, first_key, second_key
        from {{ ref("int_goldline__annotator_pairs") }}
    )

select
    cast(
        run_count + row_number() over (order by trial_kind, run_key, rule_id, first_key, second_key) as int
    ) as trial_key,
    others.*
from others
cross join (select count(*) as run_count from runs) as runs

union all

select run_key, 'run', run_key, run_id, null, null, null
from runs
