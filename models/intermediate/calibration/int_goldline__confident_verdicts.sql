{%- set populations = ref("int_goldline__populations") %}
with
    documents as (
        select
            run_key as trial_key,
            document_key,
            slice_key,
            case
                when
                    weights.weight is not null or (label_basis <> 'audited' and {{ goldline.is_in_window() }})
                then window_key
            end as window_key,
            coalesce(weights.weight, 1) as window_weight
        from {{ ref("int_goldline__scope") }} as scope
        inner join {{ ref("int_goldline__documents") }} as documents using (document_key)
        inner join
            (select * from {{ populations }} where population_key = slice_key) as slices using (
                {{ goldline.slice() }}
            )
        left join {{ ref("int_goldline__class_targets") }} as targets using (customer_id, doc_class)
        left join
            (
                select trial_key as run_key, document_key, weight
                from {{ ref("int_goldline__sample_weights") }}
                where is_in_main_window
            ) as weights using (run_key, document_key)
    )

select
    trial_key as run_key,
    document_key,
    slice_key,
    populations.population_key as field_population_key,
    documents.window_key,
    documents.window_weight,
    confidence,
    cast(outcome = 'correct' as int) as hit
from {{ ref("int_goldline__verdicts") }} as verdicts
inner join documents using (trial_key, document_key)
inner join {{ ref("int_goldline__fields") }} as fields using (field_key)
inner join {{ populations }} as populations using (slice_key, field_name)
where confidence is not null and outcome in ('correct', 'wrong', 'spurious')
