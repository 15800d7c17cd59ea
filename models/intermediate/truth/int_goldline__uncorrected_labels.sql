-- The truth of each corrected field (or line-item group) of an audited document, as the first blind
-- readings gave it. A row with no value says "absent". truth_key stands in for the document when
-- lists are paired, and is kept apart from the keys of documents and readings.
{%- set cell = "document_key, group_key" %}
with
    audit_labels as (
        select *
        from {{ ref("int_goldline__contested_labels") }} as labels
        semi join
            (
                select * from {{ ref("int_goldline__labelled_documents") }} where label_basis = 'audited'
            ) as audited using (document_key)
    ),

    readers as (
        select *
        from {{ ref("int_goldline__readings") }}
        where is_complete and first_revision is not null and source_rank <= 2
    ),

    corrected as (
        select {{ cell }}
        from audit_labels
        left join
            (select distinct document_key, true as was_read from readers) as read_documents using (
                document_key
            )
        group by {{ cell }}
        having bool_or(is_replaced or not is_first) and bool_or(is_first or was_read is not null)
    ),

    first_labels as (select * from audit_labels semi join corrected using ({{ cell }}) where is_first),

    winning_labels as (
        select *
        from first_labels
        semi join
            (
                select * from ({{ goldline.count_votes("first_labels", "readers") }}) as votes where is_winner
            ) as winners using ({{ cell }}, source_rank, annotator_id)
    )

select
    document_key,
    1500000000 + document_key as truth_key,
    fields.field_key,
    fields.is_list,
    coalesce(labels.is_unreadable, false) as is_unreadable,
    {{ goldline.value_columns("labels") }}
from corrected
inner join {{ ref("int_goldline__label_fields") }} as fields using (group_key)
left join winning_labels as labels using ({{ cell }}, field_key)
