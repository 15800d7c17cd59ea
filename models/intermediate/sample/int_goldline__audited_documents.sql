select
    scope.run_key as trial_key, scope.document_key, production.*, {{ goldline.outcome_columns() }}, is_correct
from {{ ref("int_goldline__scope") }} as scope
inner join {{ ref("int_goldline__documents") }} as documents on scope.document_key = documents.document_key
inner join
    {{ ref("int_goldline__production_documents") }} as production
    on scope.document_id = production.document_id
inner join
    {{ ref("goldline__document_accuracy") }} as scored
    on scope.run_id = scored.run_id
    and scope.document_id = scored.document_id
where scope.run_id = 'production' and documents.label_basis = 'audited'
