{{ config(materialized="goldline_view", meta={"publish_as_view": true}) }}

select windows.*, coalesce(unplaced.unplaced_count, 0) as unplaced_document_count
from {{ ref("goldline__sla_daily") }} as windows
semi join {{ ref("stg_goldline__settings") }} as settings on windows.as_of_date = settings.as_of_date
left join
    {{ ref("int_goldline__unplaced_documents") }} as unplaced
    on windows.customer_id = unplaced.customer_id
    and windows.doc_class = unplaced.doc_class
