{%- set extraction_rows = ref("int_goldline__extraction_rows") %}
{%- set extracted = ref("int_goldline__extracted_values") %}
{%- set fields = ref("int_goldline__fields") %}
{%- set in_field = ["run_id", "doc_class", "field_name"] %}
with
    runs as (select * from {{ ref("int_goldline__runs") }}),

    profiles as (select distinct profile_key, doc_class from {{ ref("int_goldline__documents") }}),

    scoped as (
        select run_key, profile_key, field_name, count(*) as row_count
        from {{ extraction_rows }}
        group by run_key, profile_key, field_name
    ),

    verdicts as (
        select trial_key, field_key
        from {{ ref("int_goldline__single_verdicts") }}
        where extracted_parsed is not null
        union all
        select trial_key, field_key
        from {{ extracted }}
        where is_list or parsed_value is null
    ),

    judged as (select trial_key as run_key, field_key, count(*) as judged_count from verdicts group by 1, 2),

    findings as (
        select run_key, document_key, field_name, value, 'field_not_in_contract' as issue_type
        from {{ extraction_rows }} as extractions
        anti join {{ fields }} as fields using (profile_key, field_name)
        where field_name is not null
        union all
        select run_key, document_key, field_name, value, 'missing_field_name'
        from {{ extraction_rows }}
        where field_name is null and trim(value) <> ''
        union all
        select run_key, document_key, field_name, unreadable, {{ goldline.unreadable_issue() }}
        from {{ extraction_rows }}
        where unreadable is not null
        union all
        select trial_key, document_key, fields.field_name, value, case {{ goldline.value_shape_issues() }} end
        from {{ extracted }} as extracted
        inner join {{ fields }} as fields on extracted.field_key = fields.field_key
        where parsed_value is not null
    ),

    nameless as (
        select run_id, count(*) as nameless_count, min(concat_ws(': ', field_name, value)) as example
        from {{ ref("stg_goldline__extractions") }}
        where document_id is null
        group by run_id
    ),

    run_counts as (
        select
            run_id,
            row_count,
            coalesce(scoped_count, 0) as scoped_count,
            coalesce(nameless_count, 0) as nameless_count
        from runs
        left join
            (select run_key, sum(row_count) as scoped_count from scoped group by run_key) as totals using (
                run_key
            )
        left join nameless using (run_id)
    )

select {{ goldline.input_issue("issue_type", "extractions", goldline.located("value"), in_field) }}
from findings
inner join runs using (run_key)
inner join {{ ref("int_goldline__documents") }} as documents using (document_key)
where issue_type is not null
group by all

union all

select
    {{
        goldline.input_issue(
            "'extraction_not_judged'",
            "extractions",
            "field_name",
            in_field,
            "sum(scoped.row_count - coalesce(judged_count, 0))",
        )
    }}
from scoped
inner join {{ fields }} as fields using (profile_key, field_name)
inner join profiles using (profile_key)
inner join runs using (run_key)
left join judged using (run_key, field_key)
where scoped.row_count > coalesce(judged_count, 0)
group by all

union all

select
    {{
        goldline.input_issue(
            "'missing_document_id'", "extractions", "example", ["run_id"], "sum(nameless_count)"
        )
    }}
from nameless
group by all

union all

select
    {{
        goldline.input_issue(
            "case when scoped_count = 0 then 'run_matches_no_label' else 'extraction_out_of_scope' end",
            "extractions",
            "run_id",
            ["run_id"],
            "sum(row_count - scoped_count - nameless_count)",
        )
    }}
from run_counts
where scoped_count = 0 or row_count > scoped_count + nameless_count
group by all
