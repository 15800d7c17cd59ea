{{ config(materialized="goldline_view") }}

-- Every extraction that is judged, as given.
select
    run_key as trial_key,
    extractions.document_key,
    field_key,
    is_list,
    delivery_order,
    confidence,
    rule_id,
    {{ goldline.given_columns("extractions") }}
from {{ ref("int_goldline__extraction_rows") }} as extractions
left join
    (select * from {{ ref("int_goldline__deliveries") }} where judged_revision is not null) as reprocessed
    on extractions.run_key = reprocessed.trial_key
    and extractions.document_key = reprocessed.document_key
where has_truth and revision_order = coalesce(judged_revision, revision_order)
