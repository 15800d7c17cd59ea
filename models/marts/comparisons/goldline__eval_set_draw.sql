with
    drawn as (
        select
            doc_class,
            document_id,
            eval_set_size,
            row_number() over (
                partition by doc_class order by md5(eval_set_seed || ':eval:' || document_id)
            ) as place
        from {{ ref("int_goldline__labelled_documents") }} as documents
        cross join {{ ref("stg_goldline__settings") }} as settings
        where label_basis = 'audited'
    )

select doc_class, document_id
from drawn
where place <= eval_set_size
