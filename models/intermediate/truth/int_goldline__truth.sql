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

select *
from {{ ref("int_goldline__voted_labels") }}
