with
    quotas as (select * from {{ ref("int_goldline__draw_quotas") }}),

    shortfalls as (
        select doc_class, {{ goldline.total("customer_shortfall") }} as class_shortfall
        from quotas
        group by doc_class
    ),

    tickets as (
        select
            doc_class,
            customer_id,
            document_id,
            eval_set_size,
            md5(eval_set_seed || ':eval:' || document_id) as ticket
        from {{ ref("int_goldline__labelled_documents") }} as documents
        cross join {{ ref("stg_goldline__settings") }} as settings
        where label_basis = 'audited'
    ),

    limits as ({{ goldline.ticket_limits("tickets", "doc_class, customer_id", "eval_set_size") }}),

    candidates as (
        select *, row_number() over (partition by doc_class, customer_id order by ticket) as customer_place
        from tickets
        inner join limits using (doc_class, customer_id)
        where ticket < ticket_limit
    ),

    -- A document's turn is the size of draw at which its customer earns that place. So quotas fill first,
    -- what one customer cannot fill goes to the others by their shares, and those with no production
    -- come last.
    drawn as (
        select
            *,
            row_number() over (
                partition by doc_class
                order by (customer_place - head_start) / customer_share nulls last, ticket
            ) as place
        from candidates
        left join quotas using (doc_class, customer_id)
    )

select
    doc_class,
    document_id,
    customer_id,
    customer_share,
    coalesce(customer_shortfall, 0) as customer_shortfall,
    coalesce(class_shortfall, 0) as class_shortfall
from drawn
left join shortfalls using (doc_class)
where place <= eval_set_size
