with
    answers as (
        select
            document_key,
            group_key,
            source_rank,
            annotator_id,
            {{
                goldline.sorted_join(
                    "case when is_unreadable then '(unreadable)' when parsed_value is not null then value end",
                    "' | '",
                )
            }}
            as answer
        from {{ ref("int_goldline__contested_labels") }}
        where is_current
        group by document_key, group_key, source_rank, annotator_id
    )

select
    documents.label_basis,
    documents.customer_id,
    documents.doc_class,
    documents.document_id,
    case when fields.is_item_column then fields.group_name || '.*' else fields.field_name end as field_name,
    annotator_id,
    answers.answer,
    votes.vote_count,
    votes.is_winner
from {{ ref("int_goldline__label_votes") }} as votes
left join answers using (document_key, group_key, source_rank, annotator_id)
inner join {{ ref("int_goldline__labelled_documents") }} as documents using (document_key)
inner join {{ ref("int_goldline__label_fields") }} as fields on votes.group_key = fields.field_key
where votes.ballot = 'current' and votes.is_disputed
