{{ config(materialized="goldline_view") }}

select
    run_id, compare_to, label_basis, doc_class, field_name, is_required, {{ goldline.comparison_columns() }}
from {{ ref("int_goldline__comparisons") }}
where (is_requested or is_ranked) and level_number = 2
