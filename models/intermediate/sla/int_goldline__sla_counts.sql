{{ config(meta={"empty_without": ["int_goldline__sample_weights"]}) }}

-- Production's audited documents by day and weight, as mixes of outcomes. The field '' is the whole class.
{%- set counts = goldline.outcomes() | join("_count, ") ~ "_count" %}
{%- set stratum = "customer_id, doc_class, processed_date, sample_basis, is_main_basis, is_in_main_window, is_counted, is_picked, weight" %}
with
    weights as (select * from {{ ref("int_goldline__sample_weights") }}),

    documents as (
        select trial_key, document_key, {{ counts }}, is_correct
        from {{ ref("goldline__document_accuracy") }} as scored
        inner join {{ ref("int_goldline__audited_documents") }} as audited using (document_id)
        where run_id = 'production'
    ),

    field_mixes as (
        select {{ stratum }}, field_key, {{ counts }}, count(*) as document_count
        from ({{ goldline.cell_counts() }}) as cells
        inner join weights using (trial_key, document_key)
        group by all
    )

select {{ stratum }}, '' as field_name, {{ counts }}, is_correct, count(*) as document_count
from documents
inner join weights using (trial_key, document_key)
group by all

union all

select
    {{ stratum }}, field_name, {{ counts }}, wrong_count + missed_count + spurious_count = 0, document_count
from field_mixes
inner join {{ ref("int_goldline__fields") }} as fields using (field_key)
