{%- set documents = ref("stg_goldline__documents") %}
with
    labelled as (select * from {{ ref("int_goldline__labelled_documents") }}),

    -- A one-off scoring has no window to miss, and is spared this pass over all its extractions.
    delivered as (
        select distinct document_id
        from {{ ref("stg_goldline__extractions") }}
        where
            run_id = 'production'
            and (
                exists (select 1 from {{ documents }} where processed_date is not null)
                or exists (select 1 from {{ ref("stg_goldline__sla_targets") }})
            )
    ),

    undated as (
        select customer_id, doc_class, document_id
        from labelled
        where
            processed_date is null
            and (label_basis = 'audited' or (label_basis = 'review_queue' and is_listed))
        union all
        select distinct customer_id, doc_class, document_id
        from {{ documents }} as documents
        anti join labelled using (document_id)
        where processed_date is null
        union all
        select 'default', 'unclassified', document_id
        from delivered
        anti join {{ documents }} as documents using (document_id)
        anti join (select * from labelled where label_basis <> 'review_queue') as labelled using (document_id)
    )

select customer_id, doc_class, count(*) as unplaced_count
from undated
anti join {{ ref("stg_goldline__eval_sets") }} as members using (document_id)
anti join {{ ref("goldline__frozen_eval_sets") }} as frozen using (document_id)
where document_id is not null
group by customer_id, doc_class
