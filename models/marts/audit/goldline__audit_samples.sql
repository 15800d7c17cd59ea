{%- set day = "customer_id, doc_class, sample_date" %}
-- depends_on: {{ ref("int_goldline__data_checks") }}
-- depends_on: {{ ref("int_goldline__target_checks") }}
with
    issued as ({{ goldline.remembered_rows() }}),

    issued_days as (select {{ day }}, count(*) as issued_count from issued group by {{ day }}),

    completed as (
        select distinct
            customer_id,
            doc_class,
            processed_date as sample_date,
            document_id,
            as_of_date,
            audit_documents_per_day,
            audit_double_share,
            audit_seed
        from {{ ref("stg_goldline__documents") }} as documents
        cross join {{ ref("stg_goldline__settings") }} as settings
        where
            document_id is not null
            and processed_date between as_of_date - audit_lookback_days and as_of_date - 1
    ),

    -- A ticket depends on the seed and the id alone: not on confidence, labels or row order.
    tickets as (
        select *, md5(audit_seed || ':audit:' || document_id) as ticket
        from completed
        anti join issued using (document_id)
        left join issued_days using ({{ day }})
        where coalesce(issued_count, 0) < audit_documents_per_day
    ),

    drawn as (
        select
            *, coalesce(issued_count, 0) + row_number() over (partition by {{ day }} order by ticket) as place
        from tickets
    )

select
    {{ day }},
    document_id,
    -- The ticket's last three digits, which had no say in the draw.
    (
        0
        {%- for digit in range(3) %}
            + (instr('0123456789abcdef', substr(ticket, {{ 30 + digit }}, 1)) - 1) * {{ 16**digit }}
        {%- endfor %}
    )
    < audit_double_share * 4096 as needs_second_annotator,
    as_of_date as issued_date,
    1 as format_version
from drawn
where place <= audit_documents_per_day
