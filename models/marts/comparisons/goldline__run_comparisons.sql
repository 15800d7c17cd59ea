with
    comparisons as (select * from {{ ref("int_goldline__comparisons") }} where is_requested or is_ranked),

    results as (select run_id, compare_to, result from {{ ref("goldline__gate_results") }}),

    wholes as (
        select
            run_id,
            compare_to,
            label_basis,
            delta as overall_delta,
            p_value as overall_p_value,
            verdict as overall_verdict
        from comparisons
        where level_number = 3
    )

select
    run_id,
    compare_to,
    label_basis,
    doc_class,
    {{ goldline.comparison_columns() }},
    result as gate_result,
    overall_delta,
    overall_p_value,
    overall_verdict
from comparisons
left join results using (run_id, compare_to)
left join wholes using (run_id, compare_to, label_basis)
where level_number = 1
