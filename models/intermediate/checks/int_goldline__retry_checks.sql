{{ config(meta={"empty_without": ["int_goldline__retries"]}) }}

-- depends_on: {{ ref("int_goldline__data_checks") }}
-- depends_on: {{ ref("int_goldline__target_checks") }}
with
    retried as (select * from {{ ref("int_goldline__retries") }} where field_name is not null),

    timely as (
        select document_id, field_name
        from
            {{ ref("stg_goldline__extractions") }}
            as extractions {{ goldline.without_retries("extractions") }}
        where extractions.run_id = 'production' and exists (select 1 from retried)
    ),

    -- Reprocessing a field that came on time casts no doubt on the times.
    only_late as (
        select sum(row_count) as late_count, min(document_id) as example
        from retried
        anti join timely using (document_id, field_name)
    ),

    problems as (
        select
            'extractions: most of production came more than delivery_hours after its document and '
            || 'would not be judged: '
            || cast(late_count as string)
            || ' rows, as for document_id "'
            || example
            || '". If these are first deliveries, correct extracted_at or raise the setting delivery_hours.'
            as problem
        from only_late
        where late_count > (select count(*) from timely) + {{ goldline.unread_rows() }}
    )

    {{ goldline.stop_on("problems") }}
