with
    sums as (
        select run_id, label_basis, field_name, {{ goldline.sum_outcomes() }}
        from {{ ref("goldline__field_accuracy") }}
        group by run_id, label_basis, field_name
    )

select
    run_id,
    label_basis,
    field_name,
    {{ goldline.count_columns() }},
    {{ goldline.ratio_columns(["accuracy", "precision", "recall", "f1"]) }}
from sums
