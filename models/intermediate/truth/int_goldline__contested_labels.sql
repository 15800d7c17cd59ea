{{ config(meta={"empty_without": ["int_goldline__contested_groups"]}) }}

-- depends_on: {{ ref("int_goldline__label_length_checks") }}
{%- set fields = ref("int_goldline__label_fields") %}
{%- set cell = "document_key, group_key" %}
{%- set answer = cell ~ ", source_rank, annotator_id" %}
with
    readings as (select * from {{ ref("int_goldline__readings") }}),

    contested as (
        select *
        from {{ ref("int_goldline__label_rows") }} as labels
        semi join {{ ref("int_goldline__contested_groups") }} as contested using ({{ cell }})
    ),

    unparsed as (
        select *
        from {{ ref("int_goldline__label_texts") }} as texts
        semi join contested using (field_key, value)
    ),

    -- Votes come before the pairs, and so before int_goldline__dictionary.
    dictionary as ({{ goldline.parse_texts("unparsed", fields, ref("int_goldline__label_terms")) }}),

    labels as (
        select
            labels.*,
            coalesce(given_annotator_id, '') as annotator_id,
            coalesce(given_revision, 0) as revision,
            coalesce(given_is_correction, false) as is_correction,
            {{ goldline.normalize_text("labels.value") }} as text,
            {{ goldline.as_columns(goldline.reading("labels.value", "labels.value_type")) }}
        from contested as labels
        inner join
            {{ fields }} as fields on labels.field_key = fields.field_key
            {{ goldline.join_entry("dictionary", "labels.value", "labels.value_type") }}
    ),

    unreadable_texts as (
        select field_key, word as text, true as says_unreadable
        from {{ fields }} as fields
        inner join {{ ref("int_goldline__words") }} as words using (word_set)
        anti join
            (select field_key, term as word from {{ ref("int_goldline__label_terms") }}) as terms using (
                field_key, word
            )
        where word_list = 'unreadable' and field_type <> 'entity'
    ),

    ordered as (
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
        from labels
        left join readings using (document_key, source_rank, annotator_id)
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
            ) as distinct_number,
            bool_or(is_replaced or not is_first) over (partition by {{ cell }})
            and bool_or(is_first or read_blind.document_key is not null) over (
                partition by {{ cell }}
            ) as has_changed
        from ordered
        left join
            (
                select distinct document_key from readings where is_complete and first_revision is not null
            ) as read_blind using (document_key)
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
    numbered.is_correction,
    {{ goldline.read_columns("numbered") }},
    is_unreadable,
    is_first,
    is_replaced,
    not is_replaced
    and (
        is_list or (copy_number = 1 and (parsed_value is not null or is_unreadable or distinct_number = 1))
    ) as is_current,
    has_changed and label_basis = 'audited' as is_corrected,
    cast(case when is_list then 1 else distinct_number end as int) as alternative_number
from numbered
inner join {{ ref("int_goldline__labelled_documents") }} as documents using (document_key)
