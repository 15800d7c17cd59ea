{{ config(materialized="goldline_view") }}

select {{ goldline.slice() }}, field_name, {{ goldline.calibration_columns() }}
from {{ ref("int_goldline__calibration") }}
where scope = 'field'
