-- The verdicts on single-valued fields, on what each run answered and what it left out.
{%- set extracted = ref("int_goldline__judged_extractions") %}
with
    fields as (select * from {{ ref("int_goldline__fields") }} where not is_list),

    unfinished as (
        select scope.run_key as trial_key, scope.document_key, scope.profile_key, scope.is_complete
        from {{ ref("int_goldline__scope") }} as scope
        inner join
            (select profile_key, count(*) as field_count from fields group by profile_key) as profiles
            on scope.profile_key = profiles.profile_key
        left join
            {{ ref("int_goldline__deliveries") }} as deliveries
            on scope.run_key = deliveries.trial_key
            and scope.document_key = deliveries.document_key
        where coalesce(deliveries.field_count, 0) < profiles.field_count
    ),

    answered_cells as (
        select trial_key, document_key, field_key
        from {{ extracted }} as extracted
        semi join unfinished using (trial_key, document_key)
    ),

    unanswered as (
        select trial_key, document_key, field_key, not is_complete as needs_label
        from unfinished
        inner join fields using (profile_key)
        anti join answered_cells using (trial_key, document_key, field_key)
        anti join {{ ref("int_goldline__unreadable_fields") }} as unreadable using (document_key, field_key)
        where fields.can_be_absent
    )

select *
from
    (
        {{ goldline.judge_single_values(extracted, ref("int_goldline__repeated_values"), "unanswered") }}
    ) as verdicts
