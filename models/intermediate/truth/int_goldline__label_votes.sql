{{ config(meta={"empty_without": ["int_goldline__contested_labels"]}) }}

-- Annotators vote with their whole answer, and "unreadable" is an answer too.
{%- set cell = "ballot, document_key, group_key" %}
{%- set voter = cell ~ ", source_rank, annotator_id" %}
with
    fields as (select * from {{ ref("int_goldline__label_fields") }}),

    ballots as (
        select ballot, labels.*, min(source_rank) over (partition by {{ cell }}) as best_rank
        from {{ ref("int_goldline__contested_labels") }} as labels
        cross join (values ('current'), ('first')) as ballots(ballot)
        where case when ballot = 'current' then is_current else is_first and is_corrected end
    ),

    labels as (select * from ballots where source_rank = best_rank),

    items as (
        select
            {{ voter }},
            {%- set content -%}
                case when parsed_value is not null or is_unreadable then md5(concat_ws(
                    ' ',
                    field_name,
                    case when is_unreadable then 'unreadable' else concat_ws(' ', md5(parsed_value), currency) end,
                    case when field_type = 'entity' and match_rule <> 'text' then concat_ws('-', span_start, span_end) end
                )) end
            {%- endset %}
            {{ goldline.sorted_join(content, "''") }} as content,
            max(labeled_at) as labeled_at,
            bool_or(is_correction) as is_correction,
            bool_or(is_unreadable) as is_unreadable
        from labels
        inner join
            (select field_key, field_name, field_type, match_rule, is_item_column from fields) as fields
            using (field_key)
        group by {{ voter }}, case when is_item_column then item_id end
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

    -- One who read everything and gave no row votes "absent".
    answers as (
        select *
        from given_answers
        union all
        select {{ voter }}, '', readings.labeled_at, not readings.is_independent, false
        from (select distinct {{ cell }}, source_rank from given_answers) as answered
        inner join {{ ref("int_goldline__readings") }} as readings using (document_key, source_rank)
        anti join given_answers using ({{ voter }})
        where readings.is_complete and (ballot = 'current' or readings.first_revision is not null)
    ),

    agreements as (
        select {{ cell }}, answers.annotator_id, others.annotator_id as supporter_id
        from answers
        inner join answers as others using ({{ cell }}, answer)
        union
        select {{ cell }}, labels.annotator_id, others.annotator_id
        from labels
        inner join labels as others using ({{ cell }})
        inner join
            (select field_key, field_type, match_rule, tolerance from fields) as fields
            on labels.field_key = fields.field_key
        where
            not (labels.is_list or labels.is_unreadable or others.is_unreadable)
            and labels.annotator_id <> others.annotator_id
            and {{ goldline.values_match("labels", "others", "fields") }}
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
