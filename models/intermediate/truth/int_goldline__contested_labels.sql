-- The labels of contested fields, read. is_current marks each annotator's final answer, and is_first
-- the one before any correction.
{%- set answer = "document_key, group_key, source_rank, annotator_id" %}
with
    given as (
        select
            *,
            coalesce(given_annotator_id, '') as annotator_id,
            coalesce(given_revision, 0) as revision,
            {{ goldline.normalize_text("value") }} as text
        from {{ ref("int_goldline__label_rows") }} as labels
        semi join {{ ref("int_goldline__contested_groups") }} as contested using (document_key, group_key)
    ),

    unreadable_texts as (
        select field_key, word as text, true as says_unreadable
        from {{ ref("int_goldline__label_fields") }} as fields
        cross join {{ ref("int_goldline__words") }} as words
        anti join
            (select field_key, term as word from {{ ref("int_goldline__label_terms") }}) as terms using (
                field_key, word
            )
        where word_list = 'unreadable' and field_type <> 'entity'
    ),

    contested as (
        select
            labels.*,
            readings.reading_key,
            rank() over (
                partition by {{ answer }}
                order by
                    revision desc,
                    case when not is_list then labels.labeled_at end desc nulls last,
                    is_correction and not is_list desc
            )
            > 1
            or coalesce(revision < readings.emptied_revision, false) as is_replaced,
            rank() over (
                partition by {{ answer }}
                order by is_correction, revision, case when not is_list then labels.labeled_at end nulls first
            )
            = 1
            and not is_correction
            and revision <= coalesce(readings.first_revision, revision) as is_first,
            coalesce(given_is_unreadable, says_unreadable, false) as is_unreadable
        from ({{ goldline.read_labels("given") }}) as labels
        left join
            {{ ref("int_goldline__readings") }} as readings using (document_key, source_rank, annotator_id)
        left join unreadable_texts using (field_key, text)
    ),

    numbered as (
        select
            *,
            row_number() over (
                partition by {{ answer }}, is_replaced, is_unreadable, parsed_value, currency
                order by value nulls last, span_start nulls last, span_end nulls last, item_id nulls last
            ) as copy_number,
            dense_rank() over (
                partition by {{ answer }}, is_replaced order by parsed_value nulls last, currency nulls last
            ) as distinct_number
        from contested
    )

select
    document_key,
    field_key,
    group_key,
    is_list,
    source_rank,
    annotator_id,
    reading_key,
    labeled_at,
    is_correction,
    {{ goldline.value_columns("numbered") }},
    is_unreadable,
    is_first,
    is_replaced,
    not is_replaced
    and (
        is_list or (copy_number = 1 and (parsed_value is not null or is_unreadable or distinct_number = 1))
    ) as is_current,
    cast(case when is_list then 1 else distinct_number end as int) as alternative_number
from numbered
