{{ config(materialized="goldline_view") }}

select {{ goldline.slice() }}, {{ goldline.calibration_columns() }}
from {{ ref("int_goldline__calibration") }}
where scope = 'slice'
