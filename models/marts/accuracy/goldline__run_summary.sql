with
    sums as (
        select
            run_id,
            label_basis,
            {{ goldline.sum_outcomes() }},
            {{ goldline.total("fp") }} as total_fp,
            {{ goldline.total("fn") }} as total_fn,
            count(*) as total_docs,
            count(case when is_exact_match then 1 end) as exact_match_count,
            {{ goldline.exact_mean(goldline.named_ratio("accuracy")) }} as mean_document_accuracy,
            {{ goldline.moments(*goldline.ratio_terms()["accuracy"]) }}
        from {{ ref("goldline__document_accuracy") }}
        group by run_id, label_basis
    ),

    -- f1 is NULL for a field with no tp, fp or fn, so the mean passes over it.
    field_means as (
        select run_id, label_basis, {{ goldline.exact_mean("f1") }} as macro_f1
        from {{ ref("goldline__run_field_metrics") }}
        group by run_id, label_basis
    )

select
    run_id,
    label_basis,
    runs.model_version,
    runs.eval_set,
    {{ goldline.named_ratio("accuracy") }} as accuracy,
    {%- for name in ["precision", "recall", "f1"] %}
        {{ goldline.named_ratio(name) }} as micro_{{ name }},
    {%- endfor %}
    field_means.macro_f1,
    {{ goldline.ratio("exact_match_count", "total_docs") }} as exact_match,
    correct_count as total_tp,
    total_fp,
    total_fn,
    total_docs,
    exact_match_count,
    correct_count,
    wrong_count,
    missed_count,
    spurious_count,
    correct_absent_count,
    estimate_low as accuracy_low,
    estimate_high as accuracy_high,
    mean_document_accuracy
from ({{ goldline.with_interval("sums") }}) as estimated
inner join {{ ref("int_goldline__runs") }} as runs using (run_id)
left join field_means using (run_id, label_basis)
