-- The verdict on each value of each rule trial.
{%- set columns = "trial_key, document_key, field_key, outcome, expected_value, extracted_value, extracted_span_start, extracted_span_end, confidence" %}
with
    verdicts as (
        select {{ columns }}, false as is_list
        from ({{ goldline.judge_single_values(ref("int_goldline__rule_trial_values")) }}) as single_verdicts
        union all
        select {{ columns }}, true
        from {{ ref("int_goldline__list_verdicts") }}
        where trial_key < 0
    )

select verdicts.*, trials.run_key, trials.rule_id, trials.trial_kind, documents.label_basis
from verdicts
inner join {{ ref("int_goldline__rule_trials") }} as trials on verdicts.trial_key = trials.trial_key
inner join {{ ref("int_goldline__documents") }} as documents on verdicts.document_key = documents.document_key
where verdicts.outcome in ('correct', 'wrong', 'spurious')
