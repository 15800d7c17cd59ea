{{ config(materialized="goldline_view") }}

{%- set labelled = ref("int_goldline__labelled_documents") %}
select
    document_key,
    cast(null as string) as frozen_set,
    document_id,
    label_basis,
    customer_id,
    doc_class,
    processed_date,
    model_version,
    label_source,
    audited_at,
    is_complete,
    is_correction,
    profile_key,
    situation_key
from {{ labelled }}

union all

select
    frozen.document_key,
    frozen.eval_set,
    frozen.document_id,
    frozen.label_basis,
    frozen.customer_id,
    frozen.doc_class,
    live.processed_date,
    live.model_version,
    live.label_source,
    live.audited_at,
    frozen.is_complete,
    frozen.is_correction,
    frozen.profile_key,
    frozen.document_key
from {{ ref("int_goldline__frozen_records") }} as frozen
left join {{ labelled }} as live on frozen.document_id = live.document_id
where frozen.record_type = 'document'
