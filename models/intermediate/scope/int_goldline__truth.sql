{{ config(materialized="goldline_view") }}

-- The resolved labels of every document in int_goldline__documents.
select *
from {{ ref("int_goldline__resolved_labels") }}

union all

select
    document_key,
    field_key,
    group_key,
    is_list_field,
    alternative_number,
    {{ goldline.given_columns("frozen") }}
from {{ ref("int_goldline__frozen_records") }} as frozen
where record_type = 'label'
