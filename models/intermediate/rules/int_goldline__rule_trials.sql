-- Four trials for each rule that fired. Where no other rule did: its rows (`sole`). Elsewhere: its
-- rows `alone`, and the run `with` and `without` them. The rule '' is the rows that name no rule.
with
    fired as (
        select distinct trial_key as run_key, rule_id
        from {{ ref("int_goldline__judged_extractions") }}
        where rule_id is not null
    ),

    rules as (
        select run_key, rule_id
        from fired
        union
        select run_key, ''
        from fired
    )

select
    - cast(row_number() over (order by run_key, rule_id, trial_kind) as int) as trial_key,
    run_key,
    rule_id,
    trial_kind
from rules
cross join (values ('sole'), ('alone'), ('with'), ('without')) as kinds(trial_kind)
