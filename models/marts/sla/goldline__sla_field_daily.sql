{{ config(materialized="goldline_view") }}

select customer_id, doc_class, metric, field_name, {{ goldline.sla_columns() }}
from {{ ref("int_goldline__sla_windows") }}
where field_name <> ''
