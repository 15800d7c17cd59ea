select
    customer_id, doc_class, metric, field_name, error_kind, {{ goldline.total("error_count") }} as error_count
from {{ ref("int_goldline__audited_errors") }} as errors
inner join {{ ref("int_goldline__window_documents") }} as documents using (document_key)
where is_in_window
group by customer_id, doc_class, metric, field_name, error_kind
