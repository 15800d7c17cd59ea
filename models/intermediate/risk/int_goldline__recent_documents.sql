select document_id, customer_id, doc_class, processed_date, max(risk) as risk
from {{ ref("stg_goldline__documents") }} as documents
cross join {{ ref("stg_goldline__settings") }} as settings
where document_id is not null and processed_date between as_of_date - audit_lookback_days and as_of_date
group by document_id, customer_id, doc_class, processed_date
