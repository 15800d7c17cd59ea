{{ config(materialized="goldline_view") }}

-- Label rows beside their document. Review-queue labels never fill in for a complete audit, nor
-- synthetic labels for real ones.
select
    labels.*,
    documents.document_key,
    documents.profile_key,
    documents.customer_id,
    documents.doc_class,
    documents.label_basis,
    documents.is_reread
from {{ ref("stg_goldline__labels") }} as labels
inner join
    {{ ref("int_goldline__labelled_documents") }} as documents on labels.document_id = documents.document_id
-- As an "or", this filter makes DuckDB expect too few rows, and hash the labels in later joins.
where
    case
        when labels.source_rank < 3
        then true
        when labels.source_rank = 3
        then documents.label_basis <> 'audited'
        else documents.label_basis = 'synthetic'
    end
