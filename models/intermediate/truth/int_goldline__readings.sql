{{ config(meta={"empty_without": ["int_goldline__labelled_documents where is_reread"]}) }}

{%- set reading = "document_key, source_rank, annotator_id" %}
with
    labels as (select * from {{ goldline.usable_labels() }} as labels where is_reread),

    readings as (
        select
            {{ reading }},
            source,
            source_basis,
            bool_or(is_complete) as is_complete,
            bool_or(says_complete) as says_complete,
            not bool_and(is_correction) as is_independent,
            min(case when is_complete and not is_correction then revision end) as first_revision,
            max(labeled_at) as labeled_at,
            max(
                case
                    when is_complete and field_name is null and coalesce(trim(value), '') = '' then revision
                end
            ) as emptied_revision
        from labels
        group by {{ reading }}, source, source_basis
    ),

    fields_read as (
        select
            {{ reading }},
            count(*) over (partition by document_key, source_rank, field_name) as reader_count,
            count(span_start) > 0 as has_entities
        from labels
        where field_name is not null and not is_correction
        group by {{ reading }}, field_name
    ),

    -- Annotators with no field in common shared the work out, and say nothing of each other's fields.
    shared_out as (
        select document_key, source_rank, true as is_shared_out
        from fields_read
        group by document_key, source_rank
        having max(reader_count) = 1 and count(distinct annotator_id) > 1 and not bool_or(has_entities)
    )

select
    cast(row_number() over (order by {{ reading }}) as int) as reading_key,
    {{ reading }},
    source,
    source_basis,
    is_complete and (says_complete or is_shared_out is null or emptied_revision is not null) as is_complete,
    is_independent,
    first_revision,
    labeled_at,
    emptied_revision
from readings
left join shared_out using (document_key, source_rank)
