select
    customer_id,
    doc_class,
    metric,
    {{ goldline.sla_columns() }},
    {{ goldline.status_reason() }} as status_reason,
    sample_basis,
    produced_count,
    issued_count,
    audited_count,
    counted_through_date
from {{ ref("int_goldline__sla_windows") }}
where field_name = ''
