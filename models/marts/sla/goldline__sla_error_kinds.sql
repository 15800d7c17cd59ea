select customer_id, doc_class, metric, field_name, error_kind, count(*) as error_count
from {{ ref("goldline__field_verdicts") }} as verdicts
inner join {{ ref("goldline__sla_status") }} as windows using (customer_id, doc_class)
where
    {{ goldline.is_sla_sample() }}
    and processed_date between window_start_date and as_of_date
    and outcome in ('wrong', 'missed', 'spurious')
group by customer_id, doc_class, metric, field_name, error_kind
