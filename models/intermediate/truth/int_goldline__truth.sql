{{ config(materialized="goldline_view") }}

select
    document_key,
    field_key,
    group_key,
    is_list,
    coalesce(frozen_alternative_number, 1) as alternative_number,
    {{ goldline.given_columns("labels") }}
from {{ ref("int_goldline__label_rows") }} as labels
anti join {{ ref("int_goldline__contested_groups") }} as contested using (document_key, group_key)

union all

select
    document_key,
    coalesce(labels.field_key, group_key),
    group_key,
    fields.is_list,
    coalesce(labels.alternative_number, 1),
    {{ goldline.given_columns("labels") }}
from {{ ref("int_goldline__label_votes") }} as votes
left join
    (select * from {{ ref("int_goldline__contested_labels") }} where is_current) as labels using (
        document_key, group_key, source_rank, annotator_id
    )
inner join
    (select field_key as group_key, is_list from {{ ref("int_goldline__label_fields") }}) as fields using (
        group_key
    )
anti join {{ ref("int_goldline__unreadable_labels") }} as unreadable using (document_key, field_key)
where votes.ballot = 'current' and votes.is_winner
