{{
    config(
        meta={
            "empty_without": ["int_goldline__trials where rule_id is not null"],
            "null_without": goldline.optional_details(),
        }
    )
}}

-- A contest is a set of values that can affect one another's verdicts. Only those in which several
-- rules fired are scored again with and without each.
{%- set contest = "run_key, document_key, group_key, contested_text" %}
{%- set contested_text = (
    "case when field_type = 'entity' and tolerance is null then coalesce(value, '') else '' end"
) %}
with
    trials as (select * from {{ ref("int_goldline__trials") }} where rule_id is not null),

    fields as (select field_key, group_key, field_type, tolerance from {{ ref("int_goldline__fields") }}),

    offered as (
        select
            extractions.*,
            group_key,
            coalesce(rule_id, '') as own_rule_id,
            {{ contested_text }} as contested_text
        from {{ ref("int_goldline__extraction_rows") }} as extractions
        semi join trials using (run_key)
        inner join fields using (field_key)
        where is_judged
    ),

    shared_contests as (
        select {{ contest }}, true as is_shared
        from offered
        group by {{ contest }}
        having min(own_rule_id) <> max(own_rule_id)
    ),

    shared as (select * from offered semi join shared_contests using ({{ contest }})),

    entries as (
        select
            offered.*,
            own_rule_id as tried_rule_id,
            case when is_shared then 'rule_alone' else 'rule_sole' end as trial_kind
        from offered
        left join shared_contests using ({{ contest }})
        union all
        select shared.*, tried_rule_id, trial_kind
        from (select distinct {{ contest }}, own_rule_id as tried_rule_id from shared) as firings
        inner join shared using ({{ contest }})
        cross join (values ('rule_with'), ('rule_without')) as kinds(trial_kind)
        where tried_rule_id <> '' and (trial_kind = 'rule_with' or own_rule_id <> tried_rule_id)
    ),

    tried as (
        select trials.trial_key, entries.*
        from entries
        inner join
            trials
            on entries.run_key = trials.run_key
            and entries.tried_rule_id = trials.rule_id
            and entries.trial_kind = trials.trial_kind
    ),

    labels as (
        select truth.*, {{ contested_text }} as contested_text
        from {{ ref("int_goldline__truth") }} as truth
        inner join fields using (field_key)
    )

select {{ goldline.offered_columns("trial_key", "tried") }}
from tried

union all

select {{ goldline.expected_columns("trial_key", "labels") }}
from labels
inner join
    (select distinct trial_key, {{ contest }} from tried) as contests using (
        document_key, group_key, contested_text
    )
