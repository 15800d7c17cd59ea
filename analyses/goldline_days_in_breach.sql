-- How many days of the history each target spent in each status, as the labels stand now. For what
-- was reported at the time, read sla_history.
select customer_id, doc_class, metric, status, count(*) as day_count, max(as_of_date) as last_date
from {{ ref("goldline__sla_daily") }}
group by customer_id, doc_class, metric, status
order by customer_id, doc_class, metric, status
