-- Accuracy over all classes. Add the counts and divide once: a mean of ratios would weigh a class
-- of ten documents like one of ten thousand. Keep runs and label bases apart, and show the worst
-- class, which the total hides.
select
    run_id,
    label_basis,
    sum(document_count) as document_count,
    sum(correct_count)
    / nullif(sum(correct_count + wrong_count + missed_count + spurious_count), 0) as accuracy,
    min(accuracy) as worst_class_accuracy
from {{ ref("goldline__class_accuracy") }}
group by run_id, label_basis
order by run_id, label_basis
