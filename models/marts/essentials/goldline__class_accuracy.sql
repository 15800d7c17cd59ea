with
    sums as (
        select
            {{ goldline.slice() }},
            {{ goldline.sum_outcomes() }},
            count(*) as document_count,
            count(case when is_correct then 1 end) as correct_document_count,
            {{ goldline.total("labelled_absent_count") }} as labelled_absent_count,
            {{ goldline.moments(*goldline.ratio_terms()["accuracy"]) }}
        from {{ ref("goldline__document_accuracy") }}
        group by {{ goldline.slice() }}
    )

select
    {{ goldline.slice() }},
    {{ goldline.count_columns() }},
    document_count,
    correct_document_count,
    {{ goldline.ratio_columns() }},
    estimate_low as accuracy_low,
    estimate_high as accuracy_high,
    {{ goldline.ratio("correct_document_count", "document_count") }} as document_accuracy,
    {{ goldline.null_baseline_columns() }}
from ({{ goldline.with_interval("sums") }}) as estimated
