with
    sums as (
        select
            run_id,
            label_basis,
            doc_class,
            {{ goldline.sum_outcomes() }},
            count(*) as document_count,
            {{ goldline.moments(*goldline.ratio_terms()["accuracy"]) }}
        from {{ ref("goldline__document_accuracy") }} as documents
        semi join
            (select * from {{ ref("int_goldline__runs") }} where eval_set is not null) as runs using (run_id)
        group by run_id, label_basis, doc_class
    )

select
    eval_set,
    run_id,
    label_basis,
    doc_class,
    model_version,
    fingerprint,
    {{ goldline.count_columns() }},
    document_count,
    {{ goldline.ratio_columns(["accuracy", "precision", "recall", "f1"]) }},
    estimate_low as accuracy_low,
    estimate_high as accuracy_high
from ({{ goldline.with_interval("sums") }}) as estimated
inner join {{ ref("int_goldline__runs") }} as runs using (run_id)
left join
    (select distinct eval_set, fingerprint from {{ ref("goldline__eval_set_summary") }}) as freezes using (
        eval_set
    )
