with results as (select run_id, compare_to, result from {{ ref("goldline__gate_results") }})

select run_id, compare_to, label_basis, doc_class, {{ goldline.comparison_columns() }}, result as gate_result
from {{ ref("int_goldline__comparisons") }} as comparisons
inner join results using (run_id, compare_to)
where level_number = 1
