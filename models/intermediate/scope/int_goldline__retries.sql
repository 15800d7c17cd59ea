{{ config(meta={"empty_without": ["extractions where extracted_at is not null or late_hours is not null"]}) }}

{%- set processed = goldline.epoch_microseconds("min(processed_at)") %}
{%- set hour = "cast(3600000000 as bigint)" %}
with
    documents as (
        select document_id, {{ processed }} as processed_moment
        from {{ ref("stg_goldline__documents") }}
        group by document_id
    ),

    timed as (
        select
            run_id,
            document_id,
            field_name,
            extracted_at,
            late_hours,
            ({{ goldline.epoch_microseconds("extracted_at") }} - processed_moment)
            / {{ hour }} as stated_hours,
            -- A date with no time reads as midnight.
            processed_moment % (24 * {{ hour }}) = 0 as is_date_only
        from {{ ref("stg_goldline__extractions") }} as extractions
        inner join documents using (document_id)
        where run_id = 'production' and (extracted_at is not null or late_hours is not null)
    )

select run_id, document_id, field_name, extracted_at, late_hours, count(*) as row_count
from timed
cross join (select delivery_hours from {{ ref("stg_goldline__settings") }}) as settings
where
    coalesce(stated_hours, late_hours) > delivery_hours
    and not coalesce(is_date_only and stated_hours < 24, false)
group by run_id, document_id, field_name, extracted_at, late_hours
