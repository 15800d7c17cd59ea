{%- set documents = ref("int_goldline__documents") %}
{%- set columns = "runs.run_key, runs.run_id, documents.document_key, documents.document_id, documents.profile_key, documents.is_complete" %}
with
    runs as (select * from {{ ref("int_goldline__runs") }}),

    members as (select * from {{ ref("stg_goldline__eval_sets") }}),

    frozen as (select * from {{ documents }} where frozen_set is not null),

    set_documents as (
        select document_id
        from members
        union
        select document_id
        from {{ ref("stg_goldline__frozen_eval_sets") }}
        where record_type = 'document'
    )

select {{ columns }}
from {{ documents }} as documents
cross join runs
left join set_documents on documents.document_id = set_documents.document_id
where
    runs.eval_set is null
    and documents.frozen_set is null
    and (
        runs.run_id <> 'production'
        or documents.processed_date is not null
        or set_documents.document_id is null
    )

union all

select {{ columns }}
from runs
inner join frozen as documents on runs.eval_set = documents.frozen_set

union all

-- A set that this build freezes has today's labels.
select {{ columns }}
from runs
inner join members on runs.eval_set = members.eval_set
inner join
    {{ ref("int_goldline__labelled_documents") }} as documents on members.document_id = documents.document_id
anti join frozen on runs.eval_set = frozen.frozen_set
