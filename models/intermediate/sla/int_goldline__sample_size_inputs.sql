{{ config(materialized="goldline_view") }}

select
    customer_id,
    doc_class,
    metric,
    threshold,
    margin,
    confidence_level,
    min_documents,
    status,
    document_count as labelled_documents,
    effective_sample_size,
    effective_document_count,
    value,
    proven_value
from {{ ref("int_goldline__sla_windows") }} as windows
cross join {{ ref("stg_goldline__settings") }} as settings
where is_build_date and field_name = '' and threshold is not null
