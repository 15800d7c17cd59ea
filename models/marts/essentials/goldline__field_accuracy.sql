with
    sums as (
        select
            {{ goldline.slice() }},
            field_name,
            {{ goldline.sum_outcomes(weight="document_count") }},
            {{ goldline.total("document_count") }} as document_count,
            {{ goldline.total("labelled_absent_count * document_count") }} as labelled_absent_count,
            {{ goldline.moments(*goldline.ratio_terms()["accuracy"], weight="document_count") }}
        from {{ ref("int_goldline__field_counts") }}
        group by {{ goldline.slice() }}, field_name
    )

select
    {{ goldline.slice() }},
    field_name,
    {{ goldline.count_columns() }},
    document_count,
    {{ goldline.ratio_columns() }},
    estimate_low as accuracy_low,
    estimate_high as accuracy_high,
    {{ goldline.null_baseline_columns() }}
from ({{ goldline.with_interval("sums") }}) as estimated
