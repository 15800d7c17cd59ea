-- Everything that is known of each pair of runs, by class and field ('' is the whole class).
{%- set cell = "label_basis, doc_class, field_name" %}
with
    rates as (
        select
            *
            {%- for side in ["new", "old"] %}
                ,
                {{
                    goldline.ratio(
                        side ~ "_correct_count", side ~ "_judged_count - " ~ side ~ "_missed_count"
                    )
                }} as {{ side }}_precision,
                {{
                    goldline.ratio(
                        side ~ "_correct_count",
                        side ~ "_correct_count + " ~ side ~ "_wrong_count + " ~ side ~ "_missed_count",
                    )
                }} as {{ side }}_recall
            {%- endfor %}
        from {{ ref("int_goldline__paired_differences") }}
    ),

    new_scores as (
        select distinct run_id, partner_run_id as compare_to, {{ cell }}, ece, brier
        from {{ ref("int_goldline__bins") }}
        where scope = 'compared'
    ),

    old_scores as (select compare_to as run_id, run_id as compare_to, {{ cell }}, ece, brier from new_scores)

select
    run_id,
    compare_to,
    {{ cell }},
    pairs.is_requested,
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
    new_scores.ece - old_scores.ece as ece_delta,
    new_scores.brier - old_scores.brier as brier_delta
from rates
inner join {{ ref("int_goldline__run_pairs") }} as pairs using (run_id, compare_to)
inner join {{ ref("int_goldline__paired_tests") }} as tests using (run_id, compare_to, {{ cell }})
left join new_scores using (run_id, compare_to, {{ cell }})
left join old_scores using (run_id, compare_to, {{ cell }})
