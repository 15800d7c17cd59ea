{{ config(materialized="goldline_view") }}

select
    customer_id,
    doc_class,
    metric,
    document_key,
    processed_date,
    is_counted and processed_date >= window_start_date as is_in_window
from {{ ref("int_goldline__sample_weights") }} as weights
inner join {{ ref("int_goldline__window_samples") }} as windows using (customer_id, doc_class, sample_basis)
where is_build_date and processed_date <= as_of_date
