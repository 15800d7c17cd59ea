-- The verdicts on single-valued fields: first what each run answered, then what it left out.
{%- set extracted = ref("int_goldline__extracted_values") %}
with
    fields as (select * from {{ ref("int_goldline__fields") }} where not is_list),

    unfinished as (
        select scope.run_key as trial_key, scope.document_key, scope.profile_key, scope.is_complete
        from {{ ref("int_goldline__scope") }} as scope
        inner join
            (select profile_key, count(*) as field_count from fields group by profile_key) as profiles
            on scope.profile_key = profiles.profile_key
        left join
            ({{ goldline.field_tallies(extracted, "trial_key, document_key") }}) as tallies
            on scope.run_key = tallies.trial_key
            and scope.document_key = tallies.document_key
        where coalesce(tallies.field_count, 0) < profiles.field_count
    ),

    answered_cells as (
        select trial_key, document_key, field_key
        from {{ extracted }} as extracted
        semi join unfinished using (trial_key, document_key)
    ),

    unanswered as (
        select trial_key as run_key, document_key, is_complete, field_key
        from unfinished
        inner join fields using (profile_key)
        anti join answered_cells using (trial_key, document_key, field_key)
        where fields.can_be_absent
    )

select *
from ({{ goldline.judge_single_values(extracted) }}) as answered

union all

select
    unanswered.run_key,
    unanswered.document_key,
    unanswered.field_key,
    false,
    false,
    {{ goldline.verdict_columns("truth") }}
from unanswered
left join
    (select * from {{ ref("int_goldline__truth") }} where alternative_number = 1 and not is_list) as truth
    on unanswered.document_key = truth.document_key
    and unanswered.field_key = truth.field_key
where unanswered.is_complete or truth.document_key is not null
