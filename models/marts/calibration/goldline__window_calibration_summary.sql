{{ config(materialized="goldline_view") }}

select {{ goldline.slice() }}, {{ goldline.calibration_columns() }}, is_auto_approve_set
from {{ ref("int_goldline__calibration") }}
where scope = 'window'
