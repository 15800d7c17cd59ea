-- Verdicts, documents, fields and classes each sum to their run's totals.
with
    totals as (
        select 'run_summary' as mart, run_id, label_basis, total_tp as tp, total_fp as fp, total_fn as fn
        from {{ ref("goldline__run_summary") }}
        {%- for mart, relation in [
                ("document_accuracy", ref("goldline__document_accuracy")),
                ("field_accuracy", ref("goldline__field_accuracy")),
                ("class_accuracy", ref("goldline__class_accuracy")),
                ("run_field_metrics", ref("goldline__run_field_metrics")),
            ] %}
            union all
            select '{{ mart }}', run_id, label_basis, sum(tp), sum(fp), sum(fn)
            from {{ relation }}
            group by run_id, label_basis
        {%- endfor %}
        union all
        select
            'field_verdicts',
            run_id,
            label_basis,
            count(case when outcome = 'correct' then 1 end),
            count(case when outcome in ('wrong', 'spurious') then 1 end),
            count(case when outcome in ('wrong', 'missed') then 1 end)
        from {{ ref("goldline__field_verdicts") }}
        group by run_id, label_basis
    )

select run_id, label_basis
from totals
group by run_id, label_basis
having
    min(tp) <> max(tp)
    or min(fp) <> max(fp)
    or min(fn) <> max(fn)
    or (count(*) <> 6 and max(tp + fp + fn) > 0)
