{%- set class = "customer_id, doc_class" %}
{%- set month = class ~ ", metric, as_of_date" %}
with
    months as (
        select *
        from {{ ref("int_goldline__sla_windows") }}
        where is_month and (threshold is not null or produced_count > 0)
    ),

    classes as (select distinct {{ class }} from months),

    periods as (
        {{ goldline.contract_periods(ref("stg_goldline__sla_targets"), "classes", "metric", ["threshold"]) }}
    ),

    replaced_targets as (
        select {{ month }}, max(threshold) as earlier_threshold, max(valid_through) + 1 as target_changed_date
        from (select {{ month }}, window_start_date from months) as spans
        inner join periods using ({{ class }}, metric)
        where valid_through >= greatest(valid_from, window_start_date) and valid_through < as_of_date
        group by {{ month }}
    ),

    unlabelled as (
        select
            {{ class }},
            last_day(processed_date) as as_of_date,
            {{ goldline.total("issued_count - returned_count") }} as unlabelled_count
        from {{ ref("int_goldline__production_days") }}
        group by all
    )

select
    {{ class }},
    metric,
    {{ goldline.sla_columns() }},
    sample_basis,
    produced_count,
    issued_count,
    audited_count,
    -- Those who draw a full sample of their own are not waiting for the queue.
    case
        when sample_basis = 'own' and document_count >= min_documents
        then 0
        else coalesce(unlabelled_count, 0)
    end as open_audit_count,
    earlier_threshold,
    target_changed_date,
    contract_fingerprint
from months
inner join ({{ goldline.contract_fingerprints("months") }}) as contracts using ({{ class }}, as_of_date)
left join replaced_targets using ({{ month }})
left join unlabelled using ({{ class }}, as_of_date)
