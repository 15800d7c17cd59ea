{%- set series = "customer_id, doc_class, metric" %}
with
    windows as (select {{ series }}, window_start_date, as_of_date from {{ ref("goldline__sla_status") }}),

    documents as (
        select documents.*, runs.run_id, coalesce(documents.model_version, runs.model_version) as served_by
        from {{ ref("int_goldline__scope") }} as scope
        inner join
            {{ ref("int_goldline__documents") }} as documents on scope.document_key = documents.document_key
        inner join {{ ref("int_goldline__runs") }} as runs on scope.run_key = runs.run_key
    ),

    sampled as (
        select *, processed_date >= window_start_date as is_in_window
        from documents
        inner join windows using (customer_id, doc_class)
        where {{ goldline.is_sla_sample() }} and processed_date <= as_of_date
    ),

    sums as (
        select
            {{ series }},
            {%- for source in ["customer_gold", "analyst_audit"] %}
                count(
                    case when is_in_window and label_source = '{{ source }}' then 1 end
                ) as {{ source }}_count,
            {%- endfor %}
            max(processed_date) as newest_document_date,
            max({{ goldline.utc_date("audited_at") }}) as last_labelled_date
        from sampled
        group by {{ series }}
    ),

    versions as (
        select {{ series }}, {{ goldline.sorted_join("served_by", "', '") }} as model_versions
        from (select distinct {{ series }}, served_by from sampled where is_in_window) as served
        group by {{ series }}
    )

select
    {{ series }},
    as_of_date,
    coalesce(customer_gold_count + analyst_audit_count, 0) as document_count,
    coalesce(customer_gold_count, 0) as customer_gold_count,
    coalesce(analyst_audit_count, 0) as analyst_audit_count,
    newest_document_date,
    last_labelled_date,
    model_versions
from windows
left join sums using ({{ series }})
left join versions using ({{ series }})
