with
    issued as (select * from {{ ref("int_goldline__audit_readings") }}),

    links as (
        select document_id, min(url) as url
        from {{ ref("stg_goldline__documents") }} as documents
        semi join issued using (document_id)
        group by document_id
    ),

    readers as (
        select document_id, min(nullif(annotator_id, '')) as first_annotator_id
        from {{ ref("stg_goldline__labels") }} as labels
        semi join
            (select * from issued where is_labelled and open_reading_count > 0) as half_read using (
                document_id
            )
        semi join
            (select * from {{ ref("goldline_sources") }} where label_basis = 'audited') as audits using (
                source_rank
            )
        where not is_correction
        group by document_id
    )

select
    customer_id,
    doc_class,
    sample_date,
    document_id,
    issued_date,
    needs_second_annotator,
    is_labelled,
    open_reading_count,
    issued_date + stale_after_days as overdue_date,
    url,
    first_annotator_id,
    case when open_reading_count > 0 then coalesce(fields, '[]') end as fields
from issued
cross join (select stale_after_days from {{ ref("stg_goldline__settings") }}) as settings
left join links using (document_id)
left join readers using (document_id)
left join {{ ref("int_goldline__audit_forms") }} as forms using (customer_id, doc_class, sample_date)
