{#
    One row per field (or line-item group) and annotator of its best source. Annotators vote with their
    whole answer, and "unreadable" is an answer too.

    labels:  the rows of int_goldline__contested_labels that vote
    readers: the rows of int_goldline__readings that vote "absent" where they have no label
#}
{% macro count_votes(labels, readers) -%}
    {%- set cell = "document_key, group_key" %}
    {%- set voter = cell ~ ", source_rank, annotator_id" %}
    with
        fields as (select * from {{ ref("int_goldline__label_fields") }}),

        ranked_labels as (
            select *, min(source_rank) over (partition by {{ cell }}) as best_rank from {{ labels }}
        ),

        labels as (select * from ranked_labels where source_rank = best_rank),

        cells as (
            select
                labels.*,
                case when fields.is_item_column then labels.item_id end as item,
                md5(
                    concat_ws(
                        ' ',
                        fields.field_name,
                        case
                            when labels.is_unreadable
                            then 'unreadable'
                            else concat_ws(' ', md5(labels.parsed_value), labels.currency)
                        end,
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
                {{
                    goldline.sorted_join(
                        "case when parsed_value is not null or is_unreadable then content end", "''"
                    )
                }} as content,
                max(labeled_at) as labeled_at,
                bool_or(is_correction) as is_correction,
                bool_or(is_unreadable) as is_unreadable
            from cells
            group by {{ voter }}, item
        ),

        given_answers as (
            select
                {{ voter }},
                coalesce(md5({{ goldline.sorted_join("content", "' '") }}), '') as answer,
                max(labeled_at) as labeled_at,
                bool_or(is_correction) as is_correction,
                bool_or(is_unreadable) as is_unreadable
            from items
            group by {{ voter }}
        ),

        answers as (
            select *
            from given_answers
            union all
            select {{ voter }}, '', readings.labeled_at, not readings.is_independent, false
            from (select distinct {{ cell }}, source_rank from given_answers) as answered
            inner join {{ readers }} as readings using (document_key, source_rank)
            anti join given_answers using ({{ voter }})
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
                not (labels.is_list or labels.is_unreadable or others.is_unreadable)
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
        min(vote_count) over (partition by {{ cell }})
        < count(*) over (partition by {{ cell }}) as is_disputed,
        -- A correction starts from the model's answer, so it yields to another annotator's blind reading.
        row_number() over (
            partition by {{ cell }}
            order by
                vote_count desc,
                is_correction,
                is_unreadable,
                labeled_at desc nulls last,
                answer desc,
                annotator_id
        )
        = 1 as is_winner
    from answers
    inner join support using ({{ cell }}, annotator_id)
{%- endmacro %}
