-- Production accuracy by the version that served each document. The versions saw different
-- documents, so this describes the past; to compare versions, use an eval set and run_comparisons.
select
    doc_class,
    model_version,
    count(*) as document_count,
    sum(tp) / nullif(sum(tp + fp + missed_count), 0) as accuracy
from {{ ref("goldline__document_accuracy") }}
where run_id = 'production' and label_basis = 'audited'
group by doc_class, model_version
order by doc_class, model_version
