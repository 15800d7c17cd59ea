{{ config(materialized="goldline_view") }}

select run_id, compare_to as baseline_run_id, label_basis, doc_class, {{ goldline.lift_columns() }}
from {{ ref("int_goldline__comparisons") }}
where is_baseline and level_number = 1
