{{ config(meta={"empty_without": ["int_goldline__audited_documents"]}) }}

select document_key, field_name, error_kind, count(*) as error_count
from {{ ref("goldline__field_verdicts") }} as verdicts
inner join {{ ref("int_goldline__audited_documents") }} as documents using (document_id)
where run_id = 'production' and outcome in ('wrong', 'missed', 'spurious')
group by document_key, field_name, error_kind
