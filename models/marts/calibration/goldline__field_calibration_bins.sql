{{ config(materialized="goldline_view") }}

select {{ goldline.slice() }}, field_name, {{ goldline.bin_columns() }}
from {{ ref("int_goldline__bins") }}
where scope = 'field'
