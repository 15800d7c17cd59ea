{{ config(meta={"empty_without": ["int_goldline__rule_trial_values"]}) }}

select
    run_key,
    trials.rule_id,
    trial_kind,
    label_basis,
    document_key,
    field_key,
    cast(count_if(outcome = 'correct') as bigint) as correct_count,
    count(*) as match_count
from {{ ref("int_goldline__verdicts") }} as verdicts
inner join {{ ref("int_goldline__trials") }} as trials using (trial_key)
inner join {{ ref("int_goldline__documents") }} as documents using (document_key)
where trials.rule_id is not null and outcome in ('correct', 'wrong', 'spurious')
group by all
