{%- set series = "customer_id, doc_class, metric" %}
with
    sampled as (
        select
            sampled.*,
            documents.label_source,
            documents.audited_at,
            coalesce(documents.model_version, runs.model_version) as served_by,
            corrected.error_count
        from {{ ref("int_goldline__window_documents") }} as sampled
        inner join
            {{ ref("int_goldline__documents") }} as documents on sampled.document_key = documents.document_key
        left join
            {{ ref("int_goldline__corrected_errors") }} as corrected
            on sampled.document_key = corrected.document_key
        cross join (select * from {{ ref("int_goldline__runs") }} where run_id = 'production') as runs
    ),

    sums as (
        select
            {{ series }},
            {%- for source in ["customer_gold", "analyst_audit"] %}
                count(
                    case when is_in_window and label_source = '{{ source }}' then 1 end
                ) as {{ source }}_count,
            {%- endfor %}
            {{ goldline.total("case when is_in_window then error_count end") }} as corrected_error_count,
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
    document_count,
    coalesce(customer_gold_count, 0) as customer_gold_count,
    coalesce(analyst_audit_count, 0) as analyst_audit_count,
    newest_document_date,
    last_labelled_date,
    model_versions,
    coalesce(corrected_error_count, 0) as corrected_error_count
from {{ ref("goldline__sla_status") }} as windows
left join sums using ({{ series }})
left join versions using ({{ series }})
