-- The verdicts on single-valued fields: first what each run answered, then what it left out.
{%- set extracted = ref("int_goldline__extracted_values") %}
with
    unanswered as (
        select scope.run_key, scope.document_key, scope.is_complete, fields.field_key
        from {{ ref("int_goldline__scope") }} as scope
        inner join {{ ref("int_goldline__fields") }} as fields on scope.profile_key = fields.profile_key
        anti join {{ extracted }} as extracted
            on scope.run_key = extracted.trial_key
            and scope.document_key = extracted.document_key
            and fields.field_key = extracted.field_key
        where fields.can_be_absent
    )

select * from ({{ goldline.judge_single_values(extracted) }}) as answered

union all

select
    unanswered.run_key, unanswered.document_key, unanswered.field_key, false, false,
    {{ goldline.verdict_columns("truth") }}
from unanswered
left join (select * from {{ ref("int_goldline__truth") }} where alternative_number = 1 and not is_list) as truth
    on unanswered.document_key = truth.document_key and unanswered.field_key = truth.field_key
where unanswered.is_complete or truth.document_key is not null
