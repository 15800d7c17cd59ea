-- What goes wrong in production, most common first. Each kind has a different remedy.
select doc_class, error_kind, count(*) as error_count, min(field_name) as example_field_name
from {{ ref("goldline__field_verdicts") }}
where run_id = 'production' and label_basis = 'audited' and error_kind is not null
group by doc_class, error_kind
order by error_count desc, doc_class, error_kind
