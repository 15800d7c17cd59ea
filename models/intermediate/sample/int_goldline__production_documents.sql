{{ config(materialized="goldline_view") }}

with
    -- Format 1 kept no chance, and drew a day's documents alike.
    issued as (
        select
            document_id,
            sample_date,
            risk_gap,
            coalesce(
                chance, max(chance) over (partition by customer_id, doc_class, sample_date), 0.5
            ) as chance
        from {{ ref("goldline__audit_samples") }}
    )

select distinct
    document_id,
    customer_id,
    doc_class,
    coalesce(sample_date, processed_date) as processed_date,
    unread_documents,
    chance is not null as is_issued,
    coalesce(risk_gap, 0) as risk_gap,
    -- How many were passed over for each like it: never nothing, so that a day's sum can divide.
    cast(case when chance is not null then greatest(1 / chance - 1, 1e-6) end as decimal(28, 9)) as odds
from {{ ref("stg_goldline__documents") }} as documents
left join issued using (document_id)
where document_id is not null and processed_date is not null
