{%- set cell = "label_basis, cut_customer_id, cut_doc_class, cut_field_name" %}
with
    new_scores as (
        select distinct
            run_id,
            partner_run_id as compare_to,
            label_basis,
            customer_id as cut_customer_id,
            doc_class as cut_doc_class,
            field_name as cut_field_name,
            ece,
            brier
        from {{ ref("int_goldline__bins") }}
        where scope = 'compared'
    ),

    old_scores as (select compare_to as run_id, run_id as compare_to, {{ cell }}, ece, brier from new_scores)

select
    run_id,
    compare_to,
    label_basis,
    cut_customer_id as customer_id,
    cut_doc_class as doc_class,
    cut_field_name as field_name,
    level_number,
    is_required,
    is_duplicate,
    pairs.is_requested,
    pairs.is_ranked,
    pairs.is_baseline,
    pairs.eval_set,
    document_count,
    new_correct_count as correct_count,
    new_judged_count as judged_count,
    old_correct_count as compared_correct_count,
    old_judged_count as compared_judged_count,
    new_accuracy as accuracy,
    old_accuracy as compared_accuracy,
    delta,
    delta_low,
    delta_high,
    p_value,
    verdict,
    detectable_drop,
    new_precision - old_precision as precision_delta,
    new_recall - old_recall as recall_delta,
    new_precision as precision,
    old_precision as compared_precision,
    new_recall as recall,
    old_recall as compared_recall,
    -- Calibration covers a field even where it is optional, which a pooled test leaves out.
    {%- for name, figure in {
        "ece": "new_scores.ece",
        "compared_ece": "old_scores.ece",
        "ece_delta": "new_scores.ece - old_scores.ece",
        "brier_delta": "new_scores.brier - old_scores.brier",
    }.items() %}
        case when is_whole_cut then {{ figure }} end as {{ name }}{{ "," if not loop.last }}
    {%- endfor %}
from {{ ref("int_goldline__paired_differences") }} as differences
inner join {{ ref("int_goldline__run_pairs") }} as pairs using (run_id, compare_to)
inner join {{ ref("int_goldline__paired_tests") }} as tests using (run_id, compare_to, {{ cell }})
left join new_scores using (run_id, compare_to, {{ cell }})
left join old_scores using (run_id, compare_to, {{ cell }})
