{{ config(meta={"empty_without": ["goldline__document_slices"]}) }}

{%- set slice = "run_id, label_basis, slice_name, slice_value" %}
with
    sums as (
        select
            {{ slice }},
            {{ goldline.sum_outcomes() }},
            count(*) as document_count,
            {{ goldline.moments(*goldline.ratio_terms()["accuracy"]) }}
        from {{ ref("goldline__document_accuracy") }} as documents
        inner join {{ ref("goldline__document_slices") }} as slices using (document_id)
        group by {{ slice }}
    )

select
    {{ slice }},
    {{ goldline.count_columns() }},
    document_count,
    {{ goldline.ratio_columns() }},
    estimate_low as accuracy_low,
    estimate_high as accuracy_high
from ({{ goldline.with_interval("sums") }}) as estimated
