{%- set windows = ref("int_goldline__window_samples") %}
with
    -- Calibration and trends go by the window of the class's main target.
    main_windows as (
        select customer_id, doc_class, sample_basis, window_start_date, as_of_date
        from {{ windows }} as windows
        semi join
            {{ ref("int_goldline__class_targets") }} as targets using (
                customer_id, doc_class, metric, as_of_date
            )
    ),

    weighed as (
        select
            documents.*,
            sample_basis,
            sample_basis = 'own' or is_queue_done as is_counted,
            sample_basis = 'queue' and not is_issued as is_picked,
            case
                when sample_basis = 'own'
                then produced_count / audited_count
                when is_issued
                then 1 + (produced_count - audited_count) * cast(odds as double) / returned_odds
                else 1
            end as weight
        from {{ ref("int_goldline__audited_documents") }} as documents
        inner join
            {{ ref("int_goldline__production_days") }} as days using (customer_id, doc_class, processed_date)
        inner join
            (
                select distinct customer_id, doc_class, sample_basis
                from {{ windows }}
                where audited_count > 0
            ) as bases using (customer_id, doc_class)
    )

select
    trial_key,
    document_key,
    document_id,
    customer_id,
    doc_class,
    processed_date,
    {{ goldline.outcome_columns() }},
    is_correct,
    sample_basis,
    is_counted,
    is_picked,
    weight,
    -- In ten-thousandths, so that its sums are exact. Only the draw's own weights make these add up to 0.
    cast(case when sample_basis = 'queue' then round(risk_gap * 1e4) else 0 end as int) as risk_gap,
    as_of_date is not null as is_main_basis,
    coalesce(
        is_counted and processed_date between window_start_date and as_of_date, false
    ) as is_in_main_window
from weighed
left join main_windows using (customer_id, doc_class, sample_basis)
