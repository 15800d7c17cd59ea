{{ config(meta={"empty_without": ["int_goldline__audited_documents"]}) }}

select document_key, field_name, {{ goldline.refined_error_kind() }} as error_kind, count(*) as error_count
from {{ ref("int_goldline__verdicts") }} as verdicts
semi join {{ ref("int_goldline__audited_documents") }} as documents using (trial_key, document_key)
inner join {{ ref("int_goldline__fields") }} as fields using (field_key)
left join {{ ref("int_goldline__formatting_errors") }} as formatting using (expected_parsed, extracted_parsed)
where error_kind is not null
group by all
