{{ config(meta={"empty_without": ["int_goldline__contested_labels where is_corrected"]}) }}

-- A list or table counts by how many fewer errors it has, because its values may pair differently.
with
    corrected as (select * from {{ ref("int_goldline__contested_labels") }} where is_corrected),

    unreadable as (
        select document_key, field_key
        from {{ ref("int_goldline__unreadable_labels") }}
        union
        select document_key, field_key
        from corrected
        semi join
            (
                select * from {{ ref("int_goldline__label_votes") }} where ballot = 'first' and is_winner
            ) as winners using (document_key, group_key, source_rank, annotator_id)
        where is_first and is_unreadable
    ),

    removed as (
        select document_key, sum(case when trial_kind = 'uncorrected' then 1 else -1 end) as error_count
        from {{ ref("int_goldline__verdicts") }} as verdicts
        inner join {{ ref("int_goldline__trials") }} as trials using (trial_key)
        inner join {{ ref("int_goldline__fields") }} as fields using (field_key)
        semi join corrected using (document_key, group_key)
        anti join unreadable using (document_key, field_key)
        where run_id = 'production' and trial_kind in ('run', 'uncorrected') and error_kind is not null
        group by document_key, group_key
    )

select document_key, cast(sum(error_count) as bigint) as error_count
from removed
where error_count > 0
group by document_key
