{{ config(materialized="goldline_view") }}

-- What each rule trial offered for a field of a document, and how much of it was right.
with
    counts as (
        select
            trial_key,
            document_key,
            field_key,
            false as is_list,
            cast(outcome = 'correct' as int) as correct_count,
            1 as match_count
        from {{ ref("int_goldline__rule_single_verdicts") }}
        union all
        select
            trial_key,
            document_key,
            field_key,
            true,
            correct_count,
            correct_count + wrong_count + spurious_count
        from {{ ref("int_goldline__list_counts") }}
    )

select counts.*, trials.run_key, trials.rule_id, trials.trial_kind, documents.label_basis
from counts
inner join {{ ref("int_goldline__rule_trials") }} as trials on counts.trial_key = trials.trial_key
inner join {{ ref("int_goldline__documents") }} as documents on counts.document_key = documents.document_key
