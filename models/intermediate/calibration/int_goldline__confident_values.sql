{{ config(materialized="view") }}

-- Extracted values, once for each population that they belong to. Callers filter on confidence.
{%- set extracted -%}
    (select * from {{ ref("goldline__field_verdicts") }} where outcome in ('correct', 'wrong', 'spurious') and label_basis <> 'synthetic')
{%- endset %}
{%- set value = "document_id, confidence, case when outcome = 'correct' then 1 else 0 end as hit" %}
{%- set targets = ref("int_goldline__class_targets") %}
select 'slice' as scope, run_id, '' as partner_run_id, label_basis, customer_id, doc_class, '' as field_name, {{ value }}
from {{ extracted }} as extracted

union all

select 'field', run_id, '', label_basis, customer_id, doc_class, field_name, {{ value }}
from {{ extracted }} as extracted

union all

select 'window', run_id, '', label_basis, customer_id, doc_class, '', {{ value }}
from {{ extracted }} as extracted
inner join {{ targets }} as targets using (customer_id, doc_class)
where run_id = 'production' and processed_date between window_start_date and as_of_date

union all

select 'compared', run_id, partner_run_id, label_basis, '', doc_class, case when by_field then field_name else '' end, {{ value }}
from {{ extracted }} as extracted
inner join {{ ref("int_goldline__shared_documents") }} as shared using (run_id, document_id)
cross join (values (true), (false)) as levels(by_field)
