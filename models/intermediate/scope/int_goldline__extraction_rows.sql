-- The extractions of documents in scope. Nothing after this model reads all of production.
select
    scope.run_key,
    scope.document_key,
    scope.profile_key,
    scope.is_complete,
    extractions.field_name,
    extractions.value,
    extractions.confidence,
    extractions.item_id,
    extractions.span_start,
    extractions.span_end,
    extractions.rule_id,
    extractions.unreadable,
    -- The lowest counts: production answers for its first delivery, any other run for its last.
    case when scope.run_id = 'production' then 1 else -1 end * extractions.revision as revision_order,
    case when scope.run_id = 'production' then 1 else -1 end * coalesce(
        {{ goldline.epoch_microseconds("extractions.extracted_at") }}, -1000000000000000000
    ) as delivery_order
from {{ ref("stg_goldline__extractions") }} as extractions
inner join
    {{ ref("int_goldline__scope") }} as scope
    on extractions.document_id = scope.document_id
    and extractions.run_id = scope.run_id
