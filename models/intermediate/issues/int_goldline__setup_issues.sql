{%- set documents = ref("stg_goldline__documents") %}
with
    labelled as (select * from {{ ref("int_goldline__labelled_documents") }}),

    specs as (select * from {{ ref("stg_goldline__field_specs") }}),

    fields as (select * from {{ ref("int_goldline__label_fields") }} where not is_frozen),

    labelled_fields as (
        select distinct doc_class, field_name
        from fields
        semi join {{ ref("int_goldline__label_rows") }} as labels using (field_key)
    )

select
    {{
        goldline.input_issue(
            "case when document_id is null then 'missing_document_id' else "
            ~ goldline.unreadable_issue()
            ~ " end",
            "documents",
            goldline.located("unreadable"),
            ["customer_id", "doc_class"],
        )
    }}
from {{ documents }}
where document_id is null or unreadable is not null
group by all

union all

select {{ goldline.input_issue("'conflicting_details'", "documents", "document_id") }}
from
    (
        select document_id
        from {{ documents }}
        where coalesce(further_columns, url) is not null or risk is not null
        group by document_id
        having min(further_columns) <> max(further_columns) or min(url) <> max(url) or min(risk) <> max(risk)
    ) as conflicting
having count(*) > 0

union all

select {{ goldline.input_issue("'document_not_listed'", "documents", "document_id", ["doc_class"]) }}
from labelled
where not is_listed and exists (select 1 from {{ documents }})
group by all

union all

select
    {{
        goldline.input_issue(
            "'class_without_specs'", "field_specs", "document_id", ["customer_id", "doc_class"]
        )
    }}
from labelled
anti join (select * from fields where is_specified) as specified using (profile_key)
where exists (select 1 from specs)
group by all

union all

select
    {{
        goldline.input_issue(
            "'field_never_labelled'",
            "field_specs",
            "field_name",
            ["doc_class", "field_name"],
            "count(distinct field_name)",
        )
    }}
from fields
anti join labelled_fields using (doc_class, field_name)
where field_name <> '*'
group by all

union all

select
    {{ goldline.input_issue("'spec_never_used'", "field_specs", "field_name", ["customer_id", "doc_class"]) }}
from specs
anti join labelled using (doc_class)
where doc_class is not null
group by all

union all

select {{ goldline.input_issue("'taxonomy_never_used'", "taxonomy", "term", ["field_name"]) }}
from {{ ref("stg_goldline__taxonomy") }} as taxonomy
anti join (select * from specs where field_type = 'category') as categories using (field_name)
group by all

union all

select {{ goldline.input_issue("'run_covers_nothing'", "runs", "coalesce(eval_set, run_id)", ["run_id"]) }}
from {{ ref("int_goldline__runs") }} as runs
anti join {{ ref("int_goldline__scope") }} as scope using (run_key)
-- On a first night no run can cover anything, and that is no fault.
where eval_set is not null or exists (select 1 from labelled)
group by all
