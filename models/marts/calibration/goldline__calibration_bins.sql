{{ config(materialized="goldline_view") }}

select {{ goldline.slice() }}, {{ goldline.bin_columns() }}
from {{ ref("int_goldline__bins") }}
where scope = 'slice'
