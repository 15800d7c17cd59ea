with
    audited as (select * from {{ ref("int_goldline__labelled_documents") }} where label_basis = 'audited'),

    read_twice as (select distinct document_key from {{ ref("int_goldline__annotator_pairs") }})

select
    issued.customer_id,
    issued.doc_class,
    issued.sample_date,
    issued.document_id,
    issued.issued_date,
    issued.needs_second_annotator,
    audited.document_key is not null as is_labelled,
    case when issued.needs_second_annotator and read_twice.document_key is null then 2 else 1 end
    - case when audited.document_key is null then 0 else 1 end as open_reading_count
from {{ ref("goldline__audit_samples") }} as issued
left join audited on issued.document_id = audited.document_id
left join read_twice on audited.document_key = read_twice.document_key
