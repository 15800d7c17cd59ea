{{ config(meta={"empty_without": ["int_goldline__audited_documents"]}) }}

select document_key, field_name, error_kind, count(*) as error_count
from {{ ref("int_goldline__verdicts") }} as verdicts
semi join {{ ref("int_goldline__audited_documents") }} as documents using (trial_key, document_key)
inner join {{ ref("int_goldline__fields") }} as fields using (field_key)
where error_kind is not null
group by document_key, field_name, error_kind
