{{ config(meta={"empty_without": ["int_goldline__rule_trial_values"]}) }}

{%- set contest = "run_key, document_key, group_key, contested_text" %}
with
    trials as (select * from {{ ref("int_goldline__trials") }}),

    fields as (select field_key, group_key, field_type, tolerance from {{ ref("int_goldline__fields") }}),

    matches as (
        select trial_key, document_key, field_key, outcome, {{ goldline.extracted_value() }} as value
        from {{ ref("int_goldline__verdicts") }}
        where outcome in ('correct', 'wrong', 'spurious')
    ),

    shared_firings as (
        select distinct
            run_key,
            document_key,
            group_key,
            {{ goldline.contested_text("value") }} as contested_text,
            trials.rule_id
        from {{ ref("int_goldline__rule_trial_values") }} as offered
        inner join trials using (trial_key)
        inner join fields using (field_key)
        where trial_kind = 'rule_alone' and not is_expected
    ),

    run_matches as (
        select matches.*, run_key, group_key, {{ goldline.contested_text("value") }} as contested_text
        from matches
        inner join trials using (trial_key)
        inner join fields using (field_key)
        where trial_kind = 'run'
    ),

    tried as (
        select run_key, rule_id, trial_kind, document_key, field_key, outcome
        from matches
        inner join trials using (trial_key)
        where rule_id is not null
        union all
        -- With a rule, its contests go as they did in the run.
        select run_key, rule_id, 'rule_with', document_key, field_key, outcome
        from run_matches
        inner join shared_firings using ({{ contest }})
    )

select
    run_key,
    rule_id,
    trial_kind,
    label_basis,
    document_key,
    field_key,
    count(case when outcome = 'correct' then 1 end) as correct_count,
    count(*) as match_count
from tried
inner join {{ ref("int_goldline__documents") }} as documents using (document_key)
group by all
