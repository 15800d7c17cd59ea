{%- set report = "customer_id, doc_class, metric, as_of_date" %}
with
    history as (select * from {{ ref("goldline__sla_history") }}),

    settings as (select as_of_date as build_date, history_days from {{ ref("stg_goldline__settings") }}),

    current_contract as (
        select max_by(contract_fingerprint, reported_at) as current_fingerprint
        from history
        inner join settings on history.as_of_date = settings.build_date
    )

select
    {{ report }},
    reported.value as reported_value,
    restated.value as restated_value,
    reported.status as reported_status,
    restated.status as restated_status,
    reported.document_count as reported_document_count,
    restated.document_count as restated_document_count,
    reported.contract_fingerprint <> current_fingerprint as has_contract_changed
from history as reported
left join {{ ref("goldline__sla_daily") }} as restated using ({{ report }})
cross join settings
cross join current_contract
where
    reported.report_number = 1
    and as_of_date between build_date - (history_days - 1) and build_date
    and (
        reported.value is distinct from restated.value
        or reported.status is distinct from restated.status
        or reported.document_count is distinct from restated.document_count
    )
