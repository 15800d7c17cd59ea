select
    customer_id,
    doc_class,
    metric,
    field_name,
    {{ goldline.sla_columns() }},
    wrong_count + missed_count + spurious_count as error_count,
    {{
        goldline.ratio(
            "weighted_error_count",
            "sum(weighted_error_count) over (partition by customer_id, doc_class, metric)",
        )
    }} as error_share
from {{ ref("int_goldline__sla_windows") }}
where is_build_date and field_name <> ''
