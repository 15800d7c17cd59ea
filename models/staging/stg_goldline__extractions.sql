{{ config(materialized="goldline_view") }}

with
    landed as ({{ goldline.input_table("extractions") }}),

    typed as (
        select
            *,
            {{ goldline.read_fraction("confidence") }} as read_confidence,
            {{ goldline.read_count("span_start") }} as read_span_start,
            {{ goldline.read_count("span_end") }} as read_span_end,
            {{ goldline.read_count("revision") }} as read_revision,
            {{ goldline.utc_timestamp("extracted_at") }} as read_extracted_at
        from landed
    )

select
    coalesce({{ goldline.read_name("run_id") }}, 'production') as run_id,
    {{ goldline.read_id("document_id") }} as document_id,
    {{ goldline.read_field_name("field_name") }} as field_name,
    cast(value as string) as value,
    {{ goldline.read_value_type() }} as value_type,
    read_confidence as confidence,
    {{ goldline.read_id("item_id") }} as item_id,
    read_span_start as span_start,
    read_span_end as span_end,
    {{ goldline.read_id("rule_id") }} as rule_id,
    coalesce(read_revision, 0) as revision,
    read_extracted_at as extracted_at,
    try_cast(late_hours as double) as late_hours,
    {{ goldline.first_unreadable(["revision", "extracted_at", "span_start", "span_end", "confidence"]) }}
    as unreadable
from typed
