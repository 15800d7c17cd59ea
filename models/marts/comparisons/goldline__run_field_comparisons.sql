select run_id, compare_to, label_basis, doc_class, field_name, {{ goldline.comparison_columns() }}
from {{ ref("int_goldline__comparisons") }}
where is_requested and field_name <> ''
