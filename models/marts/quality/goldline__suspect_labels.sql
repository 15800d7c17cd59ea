{{ config(meta={"empty_without": ["int_goldline__outvoted_labels"]}) }}

{%- set cell = "document_key, field_key" %}
with
    sources as (select source, source_rank from {{ ref("goldline_sources") }}),

    outvoted as (
        select outvoted.*, {{ cell }}, label_basis, customer_id, doc_class, label_source
        from {{ ref("int_goldline__outvoted_labels") }} as outvoted
        inner join {{ ref("int_goldline__labelled_documents") }} as documents using (document_id)
        inner join {{ ref("int_goldline__fields") }} as fields using (profile_key, field_name, is_list)
    ),

    -- An eval set keeps a label that has been corrected since.
    standing as (
        select {{ cell }}, value
        from {{ ref("int_goldline__truth") }} as truth
        semi join outvoted using ({{ cell }})
    ),

    corrected as (
        select {{ cell }}
        from outvoted
        inner join standing using ({{ cell }})
        group by {{ cell }}
        having
            bool_or(value = suggested_value and not is_list)
            or (count(expected_value) > 0 and count(case when value = expected_value then 1 end) = 0)
    ),

    readers as (
        select document_id, source_rank, max(annotator_id) <> '' as is_named, max(revision) as revision
        from {{ ref("stg_goldline__labels") }} as labels
        semi join outvoted using (document_id)
        group by document_id, source_rank
    ),

    deciders as (
        select {{ cell }}, min(source_rank) as deciding_rank
        from {{ ref("int_goldline__label_rows") }} as labels
        semi join outvoted using ({{ cell }})
        group by {{ cell }}
    ),

    -- A correction with no annotator replaces unnamed labels of its source. Named ones would outvote
    -- it, so there it takes the next better source.
    openings as (
        select
            {{ cell }},
            max_by(sources.source, sources.source_rank) as source,
            max_by(coalesce(readers.revision, 0) + 1, sources.source_rank) as revision
        from outvoted
        inner join sources as own on outvoted.label_source = own.source
        left join deciders using ({{ cell }})
        inner join sources on sources.source_rank <= least(own.source_rank, deciding_rank)
        left join
            readers
            on outvoted.document_id = readers.document_id
            and sources.source_rank = readers.source_rank
        where not outvoted.is_list and not coalesce(is_named, false)
        group by {{ cell }}
    )

select
    label_basis,
    customer_id,
    doc_class,
    document_id,
    field_name,
    item_id,
    expected_value,
    suggested_value,
    run_count,
    supporting_run_count,
    source,
    revision
from outvoted
left join openings using ({{ cell }})
anti join corrected using ({{ cell }})
