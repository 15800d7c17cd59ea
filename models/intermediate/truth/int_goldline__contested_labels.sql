-- The labels that need resolving: those of documents read more than once, and repeats of a
-- single-valued field. is_current marks each annotator's final answer.
{%- set label_values = ref("int_goldline__label_values") %}
{%- set answer = "document_key, group_key, source_rank, annotator_id" %}
with
    contested_groups as (
        select document_key, group_key
        from {{ label_values }}
        where is_reread
        union
        select document_key, group_key
        from {{ label_values }} as labels
        semi join
            (
                select *
                from ({{ goldline.field_tallies(label_values, "document_key") }}) as tallies
                where row_count > field_count
            ) as suspects using (document_key)
        where not is_list
        group by document_key, group_key
        having count(*) > 1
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
        from {{ label_values }} as labels
        semi join contested_groups using (document_key, group_key)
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
