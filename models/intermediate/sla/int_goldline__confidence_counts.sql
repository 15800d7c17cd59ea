{{ config(meta={"empty_without": ["int_goldline__confident_verdicts"]}) }}

-- One row per document of the SLA sample that has confidences, for the tests of calibration drift.
select
    customer_id,
    doc_class,
    processed_date,
    weight,
    count(*) as value_count,
    {{ goldline.exact_sum("confidence - hit") }} as overconfidence,
    count(case when confidence >= auto_approve_at then 1 end) as approved_count,
    count(case when confidence >= auto_approve_at and hit = 1 then 1 end) as approved_correct_count
from {{ ref("int_goldline__confident_verdicts") }} as verdicts
inner join {{ ref("int_goldline__sample_weights") }} as weights using (document_key)
inner join {{ ref("int_goldline__class_targets") }} as targets using (customer_id, doc_class)
where run_key = trial_key and is_main_basis and processed_date > as_of_date - 120
group by customer_id, doc_class, processed_date, weight, document_key
