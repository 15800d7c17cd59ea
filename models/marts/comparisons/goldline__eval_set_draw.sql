with
    tickets as (
        select doc_class, document_id, eval_set_size, md5(eval_set_seed || ':eval:' || document_id) as ticket
        from {{ ref("int_goldline__labelled_documents") }} as documents
        cross join {{ ref("stg_goldline__settings") }} as settings
        where label_basis = 'audited'
    ),

    drawn as (
        select *, row_number() over (partition by doc_class order by ticket) as place
        from tickets
        inner join
            ({{ goldline.ticket_limits("tickets", "doc_class", "eval_set_size") }}) as limits using (
                doc_class
            )
        where ticket < ticket_limit
    )

select doc_class, document_id
from drawn
where place <= eval_set_size
