{{ config(materialized="goldline_view") }}

-- Extracted values that have a confidence, once for each population that they belong to.
{%- set confident = ref("int_goldline__confident_verdicts") %}
{{ goldline.by_population(confident, "document_id, confidence, hit") }}

union all

select
    'compared',
    run_id,
    partner_run_id,
    label_basis,
    '',
    doc_class,
    case when by_field then field_name else '' end,
    document_id,
    confidence,
    hit
from {{ confident }} as confident
inner join {{ ref("int_goldline__shared_documents") }} as shared using (run_id, document_id)
cross join (values (true), (false)) as levels(by_field)
