{{
    config(
        meta={
            "empty_without": ["int_goldline__fields where field_type in ('entity', 'category', 'boolean')"]
        }
    )
}}

{%- set verdicts = ref("goldline__field_verdicts") %}
{%- set mention = goldline.slice() ~ ", document_id, mention, span_start, span_end, copy_number" %}
with
    unpaired_entities as (
        select
            {{ goldline.slice() }},
            document_id,
            field_name,
            outcome,
            coalesce(expected_parsed, extracted_parsed) as mention,
            coalesce(expected_span_start, extracted_span_start, -1) as span_start,
            coalesce(expected_span_end, extracted_span_end, -1) as span_end,
            bool_or(match_rule = 'text') over (partition by run_id, document_id) as goes_by_text
        from {{ verdicts }}
        where field_type = 'entity' and outcome in ('missed', 'spurious')
    ),

    mentions as (
        select
            {{ goldline.slice() }},
            document_id,
            field_name,
            outcome,
            mention,
            case when goes_by_text then -1 else span_start end as span_start,
            case when goes_by_text then -1 else span_end end as span_end
        from unpaired_entities
    ),

    numbered as (
        select
            *,
            row_number() over (
                partition by run_id, document_id, mention, span_start, span_end, outcome order by field_name
            ) as copy_number
        from mentions
    ),

    confusions as (
        select
            {{ goldline.slice() }},
            'entity_type' as confusion_kind,
            missed.field_name,
            missed.field_name as expected,
            spurious.field_name as got
        from (select * from numbered where outcome = 'missed') as missed
        inner join (select * from numbered where outcome = 'spurious') as spurious using ({{ mention }})
        union all
        select {{ goldline.slice() }}, field_type, field_name, expected_parsed, extracted_parsed
        from {{ verdicts }}
        where field_type in ('category', 'boolean') and outcome = 'wrong'
    )

select *, count(*) as value_count
from confusions
group by all
