{{ config(materialized="view") }}

-- The truth as the labels stand today. A row whose parsed_value is NULL says "absent".
{%- set contested = ref("int_goldline__contested_labels") %}
select
    document_key,
    field_key,
    group_key,
    is_list,
    1 as alternative_number,
    {{ goldline.value_columns("labels") }}
from {{ ref("int_goldline__label_values") }} as labels
anti join {{ contested }} as contested using (document_key, group_key)

union all

select
    document_key,
    coalesce(labels.field_key, group_key),
    group_key,
    fields.is_list,
    coalesce(labels.alternative_number, 1),
    {{ goldline.value_columns("labels") }}
from {{ ref("int_goldline__label_votes") }} as votes
left join
    (select * from {{ contested }} where is_current) as labels using (
        document_key, group_key, source_rank, annotator_id
    )
inner join
    (select field_key as group_key, is_list from {{ ref("int_goldline__label_fields") }}) as fields using (
        group_key
    )
where votes.is_winner
