-- Every customer and class. One that only synthetic or review-queue labels know of has no SLA.
with
    documented as (
        select customer_id, doc_class, true as has_sla
        from {{ ref("stg_goldline__documents") }}
        union
        select customer_id, doc_class, label_basis = 'audited'
        from {{ ref("int_goldline__documents") }}
        union
        select customer_id, doc_class, true
        from {{ ref("int_goldline__unplaced_documents") }}
    ),

    promised as (
        select coalesce(customer_id, 'default'), doc_class, true
        from {{ ref("stg_goldline__sla_targets") }} as targets
        where
            doc_class is not null
            and (customer_id is not null or doc_class not in (select doc_class from documented where has_sla))
    )

select customer_id, doc_class, bool_or(has_sla) as has_sla
from
    (
        select *
        from documented
        union all
        select *
        from promised
    ) as classes
group by customer_id, doc_class
