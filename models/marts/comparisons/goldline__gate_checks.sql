{{ config(materialized="goldline_view") }}

select
    run_id,
    compare_to,
    nullif(customer_id, '') as customer_id,
    nullif(doc_class, '') as doc_class,
    nullif(field_name, '') as field_name,
    {{ goldline.comparison_columns() }}
from {{ ref("int_goldline__comparisons") }}
where is_requested and label_basis = 'audited' and is_required and not is_duplicate
