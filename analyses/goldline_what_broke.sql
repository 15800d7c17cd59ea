-- For each compared run: how many values broke and were fixed, field by field, with an example.
select
    run_id,
    compare_to,
    doc_class,
    field_name,
    count(case when change = 'broke' then 1 end) as broke_count,
    count(case when change = 'fixed' then 1 end) as fixed_count,
    min(case when change = 'broke' then document_id end) as example_document_id
from {{ ref("goldline__value_changes") }}
where label_basis = 'audited'
group by run_id, compare_to, doc_class, field_name
order by broke_count desc, run_id, doc_class, field_name
