{{ config(meta={"null_without": goldline.optional_details(["extractions"])}) }}

-- depends_on: {{ ref("int_goldline__retry_checks") }}
{%- set staged, scope = ref("stg_goldline__extractions"), ref("int_goldline__scope") %}
{%- set unreadable = ref("int_goldline__unreadable_labels") %}
with
    -- Production answers for its first delivery, and any other run for its last.
    revisions as (
        select
            extractions.run_id,
            extractions.document_id,
            case
                when extractions.run_id = 'production' then min(revision) else max(revision)
            end as judged_revision
        from {{ staged }} as extractions
        semi join
            (
                select *
                from {{ staged }} as staged
                semi join {{ scope }} as scope using (run_id, document_id)
                where revision <> 0
            ) as revised using (run_id, document_id)
            {{ goldline.without_retries("extractions") }}
        group by extractions.run_id, extractions.document_id
    ),

    -- A partial reading judges only the fields that it has rows for.
    partly_read as (
        select distinct document_key, group_key
        from {{ ref("int_goldline__label_rows") }} as labels
        semi join
            (select * from {{ ref("int_goldline__labelled_documents") }} where not is_complete) as documents
            using (document_key)
        anti join {{ unreadable }} as unreadable using (document_key, field_key)
    )

select
    scope.run_key,
    scope.document_key,
    fields.field_key,
    fields.is_list,
    case when fields.field_key is null then extractions.field_name end as unscored_field_name,
    fields.field_key is not null
    and (scope.is_complete or partly_read.document_key is not null)
    and unreadable.field_key is null
    and extractions.revision = coalesce(scope.judged_revision, 0) as is_judged,
    {{ goldline.given_columns("extractions") }},
    extractions.confidence,
    extractions.rule_id,
    extractions.extracted_at,
    extractions.unreadable
from {{ staged }} as extractions
inner join
    (select * from {{ scope }} as scope left join revisions using (run_id, document_id)) as scope
    on extractions.document_id = scope.document_id
    and extractions.run_id = scope.run_id
    {{ goldline.without_retries("extractions") }}
left join
    {{ goldline.under_each_name(ref("int_goldline__fields")) }} as fields
    on scope.profile_key = fields.profile_key
    and extractions.field_name = fields.given_name
left join
    partly_read on scope.document_key = partly_read.document_key and fields.group_key = partly_read.group_key
left join
    {{ unreadable }} as unreadable
    on scope.document_key = unreadable.document_key
    and fields.field_key = unreadable.field_key
