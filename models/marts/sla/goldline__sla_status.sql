with
    unplaced as (
        select customer_id, doc_class, count(*) as document_count
        from {{ ref("int_goldline__labelled_documents") }} as documents
        anti join {{ ref("stg_goldline__eval_sets") }} as members using (document_id)
        anti join {{ ref("goldline__frozen_eval_sets") }} as frozen using (document_id)
        where label_basis = 'audited' and processed_date is null
        group by customer_id, doc_class
    )

select windows.*, coalesce(unplaced.document_count, 0) as unplaced_document_count
from {{ ref("goldline__sla_daily") }} as windows
semi join {{ ref("stg_goldline__settings") }} as settings on windows.as_of_date = settings.as_of_date
left join unplaced on windows.customer_id = unplaced.customer_id and windows.doc_class = unplaced.doc_class
