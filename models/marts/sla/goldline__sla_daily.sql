select customer_id, doc_class, metric, {{ goldline.sla_columns() }}
from {{ ref("int_goldline__sla_windows") }}
where field_name = ''
