{%- set documents = ref("stg_goldline__documents") %}
with
    repeated_documents as (select document_id from {{ documents }} group by document_id having count(*) > 1),

    document_versions as (
        select distinct document_id, doc_class, customer_id, processed_at, model_version, text
        from {{ documents }} as documents
        semi join repeated_documents using (document_id)
    ),

    problems as (
        select
            'documents: the rows for document_id "'
            || document_id
            || '" conflict. '
            || case
                when min(customer_id) = max(customer_id)
                then 'Keep one row for each document.'
                else
                    'It belongs to the customers "'
                    || min(customer_id)
                    || '" and "'
                    || max(customer_id)
                    || '". Give each document its own id. If they were loaded, see `goldline loads`.'
            end as problem
        from document_versions
        group by document_id
        having count(*) > 1
        union all
        select
            'labels: unknown source "'
            || source
            || '", as for document_id "'
            || coalesce(min(document_id), '')
            || '". Use customer_gold, analyst_audit, hitl_confirmed or synthetic.'
        from {{ ref("stg_goldline__labels") }}
        where source_rank is null
        group by source
        union all
        select
            'runs: ' || case
                when run_id is null
                then 'a row has no run_id. Name the run or delete the row.'
                when count(*) > 1
                then 'the rows for run_id "' || run_id || '" conflict. Keep one row for each run.'
                else
                    'cannot read '
                    || min(unreadable)
                    || ' for run_id "'
                    || run_id
                    || '". Write true or false.'
            end
        from {{ ref("stg_goldline__runs") }}
        group by run_id
        union all
        select 'eval_sets: a row has a blank eval_set or document_id. Fill in both or delete the row.'
        from {{ ref("stg_goldline__eval_sets") }}
        where eval_set is null or document_id is null
    )

    {{ goldline.stop_on("problems") }}
