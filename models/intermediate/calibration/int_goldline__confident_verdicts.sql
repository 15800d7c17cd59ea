-- All that calibration needs of field_verdicts. Synthetic labels say nothing of real confidence.
select
    {{ goldline.slice() }},
    document_id,
    field_name,
    processed_date,
    confidence,
    case when outcome = 'correct' then 1 else 0 end as hit
from {{ ref("goldline__field_verdicts") }}
where confidence is not null and outcome in ('correct', 'wrong', 'spurious') and label_basis <> 'synthetic'
