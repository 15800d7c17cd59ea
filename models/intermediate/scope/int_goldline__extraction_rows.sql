-- The extractions of documents in scope, less retries. Nothing after this model scores from all of
-- production.
-- depends_on: {{ ref("int_goldline__retry_checks") }}
with
    partly_read as (
        select distinct document_key, group_key
        from {{ ref("int_goldline__truth") }} as truth
        semi join
            (select * from {{ ref("int_goldline__documents") }} where not is_complete) as documents using (
                document_key
            )
    )

select
    scope.run_key,
    scope.document_key,
    fields.field_key,
    fields.is_list,
    case when fields.field_key is null then extractions.field_name end as unscored_field_name,
    -- A partial reading judges only the fields that it has rows for.
    fields.field_key is not null and (scope.is_complete or partly_read.document_key is not null) as has_truth,
    {{ goldline.given_columns("extractions") }},
    extractions.confidence,
    extractions.rule_id,
    extractions.unreadable,
    -- The lowest product counts: production answers for its first delivery, any other run for its last.
    cast(case when extractions.run_id = 'production' then 1 else -1 end as tinyint) as order_sign,
    nullif(extractions.revision, 0) as given_revision,
    extractions.extracted_at
from {{ ref("stg_goldline__extractions") }} as extractions
inner join
    {{ ref("int_goldline__scope") }} as scope
    on extractions.document_id = scope.document_id
    and extractions.run_id = scope.run_id
    {{ goldline.without_retries("extractions") }}
left join
    {{ ref("int_goldline__fields") }} as fields
    on scope.profile_key = fields.profile_key
    and extractions.field_name = fields.field_name
left join
    partly_read on scope.document_key = partly_read.document_key and fields.group_key = partly_read.group_key
