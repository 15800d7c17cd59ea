-- One row per contested field (or line-item group) and annotator of its best source. Annotators
-- vote with their whole answer; one who read everything and gave no row votes "absent".
{%- set cell = "document_key, group_key" %}
{%- set voter = cell ~ ", source_rank, annotator_id" %}
with
    fields as (select * from {{ ref("int_goldline__label_fields") }}),

    current_labels as (
        select *, min(source_rank) over (partition by {{ cell }}) as best_rank
        from {{ ref("int_goldline__contested_labels") }}
        where is_current
    ),

    labels as (select * from current_labels where source_rank = best_rank),

    cells as (
        select
            labels.*,
            case when fields.is_item_column then labels.item_id end as item,
            md5(
                concat_ws(
                    ' ',
                    fields.field_name,
                    md5(labels.parsed_value),
                    labels.currency,
                    case
                        when fields.field_type = 'entity' and fields.match_rule <> 'text'
                        then concat_ws('-', labels.span_start, labels.span_end)
                    end
                )
            ) as content
        from labels
        inner join fields on labels.field_key = fields.field_key
    ),

    items as (
        select
            {{ voter }},
            {{ goldline.sorted_join("case when parsed_value is not null then content end", "''") }}
            as content,
            max(labeled_at) as labeled_at,
            bool_or(is_correction) as is_correction
        from cells
        group by {{ voter }}, item
    ),

    given_answers as (
        select
            {{ voter }},
            coalesce(md5({{ goldline.sorted_join("content", "' '") }}), '') as answer,
            max(labeled_at) as labeled_at,
            bool_or(is_correction) as is_correction
        from items
        group by {{ voter }}
    ),

    answers as (
        select *
        from given_answers
        union all
        select {{ voter }}, '', readings.labeled_at, false
        from (select distinct {{ cell }}, source_rank from given_answers) as answered
        inner join {{ ref("int_goldline__readings") }} as readings using (document_key, source_rank)
        anti join given_answers using ({{ voter }})
        where readings.is_complete
    ),

    agreements as (
        select {{ cell }}, answers.annotator_id, others.annotator_id as supporter_id
        from answers
        inner join answers as others using ({{ cell }}, answer)
        union
        select labels.document_key, labels.group_key, labels.annotator_id, others.annotator_id
        from labels
        inner join labels as others using ({{ cell }})
        inner join fields on labels.field_key = fields.field_key
        where
            not labels.is_list
            and labels.annotator_id <> others.annotator_id
            and {{ goldline.values_match("labels.", "others.", "fields.") }}
    ),

    support as (
        select {{ cell }}, annotator_id, count(*) as vote_count
        from agreements
        group by {{ cell }}, annotator_id
    )

select
    {{ voter }},
    vote_count,
    min(vote_count) over (partition by {{ cell }}) < count(*) over (partition by {{ cell }}) as is_disputed,
    row_number() over (
        partition by {{ cell }}
        order by vote_count desc, labeled_at desc nulls last, is_correction desc, answer desc, annotator_id
    )
    = 1 as is_winner
from answers
inner join support using ({{ cell }}, annotator_id)
