{{ config(meta={"empty_without": ["int_goldline__fields where can_be_absent"]}) }}

{%- set pairs = ref("int_goldline__pairs") %}
with
    fields as (select profile_key, field_key from {{ ref("int_goldline__fields") }} where can_be_absent),

    paired as (
        select trial_key, document_key, count(*) as pair_count
        from {{ pairs }} as pairs
        semi join fields using (field_key)
        where not is_crowded
        group by trial_key, document_key
    ),

    -- Most documents have a pair for every field, and are spared the search.
    unfinished as (
        select scope.run_key as trial_key, scope.document_key, profile_key
        from {{ ref("int_goldline__scope") }} as scope
        inner join
            (select profile_key, count(*) as field_count from fields group by profile_key) as profiles using (
                profile_key
            )
        left join paired on scope.run_key = paired.trial_key and scope.document_key = paired.document_key
        where is_complete and coalesce(pair_count, 0) < field_count
    )

select trial_key, document_key, field_key
from unfinished
inner join fields using (profile_key)
anti join
    (select * from {{ pairs }} as pairs semi join unfinished using (trial_key, document_key)) as pairs using (
        trial_key, document_key, field_key
    )
anti join {{ ref("int_goldline__unreadable_labels") }} as unreadable using (document_key, field_key)
