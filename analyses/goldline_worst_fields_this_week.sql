-- The fields with the most errors in production over the last seven days of audited documents.
select
    customer_id,
    doc_class,
    field_name,
    count(*) as judged_count,
    count(error_kind) as error_count,
    1 - count(error_kind) / count(*) as accuracy
from {{ ref("goldline__field_verdicts") }} as verdicts
cross join {{ ref("goldline__publication") }} as publication
where
    run_id = 'production'
    and label_basis = 'audited'
    and outcome <> 'correct_absent'
    and processed_date between as_of_date - 6 and as_of_date
group by customer_id, doc_class, field_name
order by error_count desc, customer_id, doc_class, field_name
limit 20
