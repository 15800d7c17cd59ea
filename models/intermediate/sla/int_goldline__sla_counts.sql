{%- set counts = goldline.outcome_columns() %}
{%- set stratum = "customer_id, doc_class, processed_date, sample_basis, is_main_basis, is_in_main_window, is_counted, is_picked, weight, risk_gap" %}
with
    weights as (select trial_key, document_key, {{ stratum }} from {{ ref("int_goldline__sample_weights") }}),

    field_mixes as (
        select {{ stratum }}, field_key, {{ counts }}, count(*) as document_count
        from {{ ref("int_goldline__outcome_counts") }} as cells
        inner join weights using (trial_key, document_key)
        group by all
    )

select {{ stratum }}, '' as field_name, {{ counts }}, is_correct, count(*) as document_count
from {{ ref("int_goldline__sample_weights") }}
group by all

union all

select
    {{ stratum }}, field_name, {{ counts }}, wrong_count + missed_count + spurious_count = 0, document_count
from field_mixes
inner join {{ ref("int_goldline__fields") }} as fields using (field_key)
