{%- set extraction_rows = ref("int_goldline__extraction_rows") %}
{%- set extracted = "(select * from " ~ extraction_rows ~ " where is_judged)" %}
{%- set fields = ref("int_goldline__fields") %}
{%- set in_field = ["run_id", "doc_class", "field_name"] %}
with
    runs as (select * from {{ ref("int_goldline__runs") }}),

    profiles as (select distinct profile_key, doc_class from {{ ref("int_goldline__documents") }}),

    scoped as (
        select run_key, field_key, count(*) as row_count
        from {{ extraction_rows }}
        group by run_key, field_key
    ),

    -- Of the repeats in a single-valued field, only those with a verdict count.
    tallies as (
        select run_key, field_key, count(*) as row_count
        from {{ extracted }} as extracted
        group by run_key, field_key
        union all
        select trial_key, field_key, -1
        from {{ ref("int_goldline__judged_pairs") }}
        where is_crowded and extracted_parsed is not null and coalesce(alternative_number, 1) = 1
        union all
        select trial_key, field_key, 1
        from {{ ref("int_goldline__chosen_pairs") }}
        where extracted_parsed is not null
    ),

    judged as (select run_key, field_key, sum(row_count) as judged_count from tallies group by 1, 2),

    misshapen as ({{ goldline.misshapen_values(extracted, fields) }}),

    findings as (
        select
            run_key,
            document_key,
            unscored_field_name as field_name,
            value,
            'field_not_in_contract' as issue_type
        from {{ extraction_rows }}
        where unscored_field_name is not null
        union all
        select run_key, document_key, null, value, 'missing_field_name'
        from {{ extraction_rows }}
        where field_key is null and unscored_field_name is null and trim(value) <> ''
        union all
        select
            run_key,
            document_key,
            coalesce(fields.field_name, unscored_field_name),
            unreadable,
            {{ goldline.unreadable_issue() }}
        from {{ extraction_rows }} as extractions
        left join {{ fields }} as fields using (field_key)
        where unreadable is not null
        union all
        select run_key, document_key, field_name, value, shape_issue
        from misshapen {{ goldline.without_absent("misshapen", ref("int_goldline__dictionary")) }}
        where value is not null
    ),

    nameless as (
        select run_id, count(*) as nameless_count, min(concat_ws(': ', field_name, value)) as example
        from {{ ref("stg_goldline__extractions") }}
        where document_id is null
        group by run_id
    ),

    retries as (
        select run_id, sum(row_count) as retry_count, min({{ goldline.located("field_name") }}) as retry
        from {{ ref("int_goldline__retries") }}
        group by run_id
    ),

    run_counts as (
        select
            run_id,
            row_count - coalesce(retry_count, 0) as row_count,
            coalesce(scoped_count, 0) as scoped_count,
            coalesce(nameless_count, 0) as nameless_count
        from runs
        left join
            (select run_key, sum(row_count) as scoped_count from scoped group by run_key) as totals using (
                run_key
            )
        left join nameless using (run_id)
        left join retries using (run_id)
    )

select
    {{
        goldline.input_issue(
            "issue_type", "extractions", goldline.located("value"), ["customer_id"] + in_field
        )
    }}
from findings
inner join runs using (run_key)
inner join {{ ref("int_goldline__documents") }} as documents using (document_key)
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
inner join {{ fields }} as fields using (field_key)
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
    {{ goldline.input_issue("'retry_not_judged'", "extractions", "retry", ["run_id"], "sum(retry_count)") }}
from retries
group by all

union all

select
    {{
        goldline.input_issue(
            "case when is_unmatched then 'run_matches_no_label' else 'extraction_out_of_scope' end",
            "extractions",
            "run_id",
            ["run_id"],
            "sum(row_count - scoped_count - nameless_count)",
        )
    }}
-- On a first night there is no label to match.
from
    (
        select *, scoped_count = 0 and exists (select 1 from {{ ref("int_goldline__scope") }}) as is_unmatched
        from run_counts
    ) as runs
where is_unmatched or row_count > scoped_count + nameless_count
group by all
