{{
    config(
        meta={
            "empty_without": ["int_goldline__trials where rule_id is not null"],
            "null_without": goldline.optional_details(),
        }
    )
}}

-- Each rule is scored on the contests that it fired in: alone and, where others fired too, left out.
{%- set contest = "run_key, document_key, group_key, contested_text" %}
with
    trials as (select * from {{ ref("int_goldline__trials") }} where rule_id is not null),

    fields as (select field_key, group_key, field_type, tolerance from {{ ref("int_goldline__fields") }}),

    offered as (
        select
            extractions.*,
            group_key,
            coalesce(rule_id, '') as own_rule_id,
            {{ goldline.contested_text("value") }} as contested_text
        from {{ ref("int_goldline__extraction_rows") }} as extractions
        semi join trials using (run_key)
        inner join fields using (field_key)
        where is_judged
    ),

    firings as (select distinct {{ contest }}, own_rule_id as rule_id from offered),

    shared_contests as (
        select {{ contest }}, true as is_shared from firings group by {{ contest }} having count(*) > 1
    ),

    tried as (
        select trial_key, trial_kind, rule_id as tried_rule_id, {{ contest }}
        from firings
        left join shared_contests using ({{ contest }})
        inner join trials using (run_key, rule_id)
        where
            case
                when is_shared is null
                then trial_kind = 'rule_sole'
                else trial_kind = 'rule_alone' or (trial_kind = 'rule_without' and rule_id <> '')
            end
    ),

    labels as (
        select truth.*, {{ goldline.contested_text("value") }} as contested_text
        from {{ ref("int_goldline__truth") }} as truth
        inner join fields using (field_key)
    )

select {{ goldline.offered_columns("trial_key", "offered") }}
from offered
inner join tried using ({{ contest }})
where (own_rule_id <> tried_rule_id) = (trial_kind = 'rule_without')

union all

select {{ goldline.expected_columns("trial_key", "labels") }}
from labels
inner join tried using (document_key, group_key, contested_text)
