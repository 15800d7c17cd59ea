-- The lowest threshold that meets each class's target in the current window, and what it automates.
select
    customer_id,
    doc_class,
    threshold,
    auto_approve_at,
    auto_approved_share,
    auto_approved_accuracy_low,
    escaped_error_count
from {{ ref("goldline__approval_thresholds") }}
where period = 'window' and is_recommended
order by customer_id, doc_class
