{# Label rows beside their document. A source of a worse basis than the document's never fills in. #}
{% macro usable_labels() -%}
    (
        select labels.*, document_key, profile_key, customer_id, doc_class, label_basis, is_reread
        from {{ ref("stg_goldline__labels") }} as labels
        inner join
            {{ ref("int_goldline__labelled_documents") }} as documents
            on labels.document_id = documents.document_id
        where labels.source_rank <= documents.last_rank
    )
{%- endmacro %}
