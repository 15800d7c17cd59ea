-- One row per annotator and source, for the documents that were read more than once.
with
    readings as (
        select
            document_key,
            source_rank,
            source,
            annotator_id,
            bool_or(is_complete) as is_complete,
            not bool_and(is_correction) as is_independent,
            min(case when is_complete and not is_correction then revision end) as first_revision,
            max(labeled_at) as labeled_at,
            max(
                case
                    when is_complete and field_name is null and coalesce(trim(value), '') = '' then revision
                end
            ) as emptied_revision
        from {{ ref("int_goldline__usable_labels") }}
        where is_reread
        group by document_key, source_rank, source, annotator_id
    )

-- The offset keeps a reading_key apart from the keys of documents and runs, which it stands in for
-- when two annotators are compared.
select
    cast(
        1000000000 + row_number() over (order by document_key, source_rank, annotator_id) as int
    ) as reading_key,
    *
from readings
