{{ config(materialized="goldline_view") }}

with
    landed as ({{ goldline.input_table("labels") }}),

    typed as (
        select
            *,
            coalesce({{ goldline.read_keyword("source") }}, 'analyst_audit') as read_source,
            {{ goldline.read_count("span_start") }} as read_span_start,
            {{ goldline.read_count("span_end") }} as read_span_end,
            {{ goldline.read_flag("is_correction") }} as read_is_correction,
            {{ goldline.read_flag("is_complete") }} as read_is_complete,
            {{ goldline.read_flag("is_unreadable") }} as read_is_unreadable,
            {{ goldline.read_count("revision") }} as read_revision,
            {{ goldline.utc_timestamp("labeled_at") }} as read_labeled_at
        from landed
    )

select
    {{ goldline.read_id("document_id") }} as document_id,
    {{ goldline.read_field_name("field_name") }} as field_name,
    cast(value as string) as value,
    {{ goldline.read_value_type() }} as value_type,
    read_source as source,
    sources.source_rank,
    sources.label_basis as source_basis,
    coalesce({{ goldline.read_name("annotator_id") }}, '') as annotator_id,
    {{ goldline.read_id("item_id") }} as item_id,
    read_span_start as span_start,
    read_span_end as span_end,
    coalesce(read_is_correction, false) as is_correction,
    -- An unreadable flag must not bring a document into the SLA.
    coalesce(
        read_is_complete,
        sources.reads_whole_documents
        and {{ goldline.read_name("is_complete") }} is null
        and not coalesce(read_is_correction, {{ goldline.read_name("is_correction") }} is not null)
    ) as is_complete,
    coalesce(read_is_complete, false) as says_complete,
    coalesce(read_is_unreadable, false) as is_unreadable,
    coalesce({{ goldline.read_flag("is_list") }}, false) as is_list,
    coalesce(read_revision, 0) as revision,
    read_labeled_at as labeled_at,
    {{
        goldline.first_unreadable(
            [
                "is_complete",
                "is_correction",
                "is_unreadable",
                "revision",
                "labeled_at",
                "span_start",
                "span_end",
            ]
        )
    }} as unreadable
from typed
left join {{ ref("goldline_sources") }} as sources on typed.read_source = sources.source
