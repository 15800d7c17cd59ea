{{ config(meta={"empty_without": ["int_goldline__extraction_rows having count(*) = 0"]}) }}

-- Stops a build whose two sides write their ids differently, before it reports that all was missed.
-- Where `documents` lists ids of both sides, they agree, and the labelled documents did get no output.
-- depends_on: {{ ref("int_goldline__extraction_rows") }}
{%- set listed = ref("stg_goldline__documents") %}
with
    labelled as (select document_id from {{ ref("int_goldline__documents") }}),

    extracted as (select document_id from {{ ref("stg_goldline__extractions") }}),

    problems as (
        select
            'labels and extractions have no document_id in common: labels have ids like "'
            || (select min(document_id) from labelled)
            || '", and extractions like "'
            || (select min(document_id) from extracted)
            || '". Write them the same way. If the labelled documents got no output, list the documents of both in `documents`.'
            as problem
        where
            not exists (select 1 from extracted semi join labelled using (document_id))
            and not (
                exists (select 1 from extracted semi join {{ listed }} as listed using (document_id))
                and exists (select 1 from labelled semi join {{ listed }} as listed using (document_id))
            )
    )

    {{ goldline.stop_on("problems") }}
