-- The labels of contested fields, read. is_current marks each annotator's final answer.
{%- set answer = "document_key, group_key, source_rank, annotator_id" %}
with
    given as (
        select *, coalesce(given_annotator_id, '') as annotator_id, coalesce(given_revision, 0) as revision
        from {{ ref("int_goldline__label_rows") }} as labels
        semi join {{ ref("int_goldline__contested_groups") }} as contested using (document_key, group_key)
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
            or coalesce(revision < readings.emptied_revision, false) as is_replaced
        from ({{ goldline.read_labels("given") }}) as labels
        left join
            {{ ref("int_goldline__readings") }} as readings using (document_key, source_rank, annotator_id)
    ),

    numbered as (
        select
            *,
            row_number() over (
                partition by {{ answer }}, is_replaced, parsed_value, currency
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
    is_replaced,
    not is_replaced
    and (is_list or (copy_number = 1 and (parsed_value is not null or distinct_number = 1))) as is_current,
    cast(case when is_list then 1 else distinct_number end as int) as alternative_number
from numbered
