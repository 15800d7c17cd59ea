-- Wrong values that were confident enough to be approved unseen: the ones that customers meet.
select customer_id, doc_class, document_id, field_name, expected_value, extracted_value, reason, confidence
from {{ ref("goldline__field_verdicts") }} as verdicts
inner join
    {{ ref("goldline__calibration_summary") }} as calibration using (
        run_id, label_basis, customer_id, doc_class
    )
where
    run_id = 'production'
    and label_basis = 'audited'
    and outcome in ('wrong', 'spurious')
    and confidence >= auto_approve_at
order by confidence desc, document_id, field_name
