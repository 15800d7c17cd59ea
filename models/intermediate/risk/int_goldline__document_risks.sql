{{ config(materialized="goldline_view") }}

{%- set class = "customer_id, doc_class" %}
{%- set expected_share = goldline.ratio(
    "expected_errors + expected_misses", "value_count + expected_misses"
) %}
with
    expected as (
        select
            documents.*,
            coalesce(value_count, 0) as value_count,
            coalesce(expected_errors, 0) as expected_errors,
            greatest(coalesce(blank_misses, 0) - coalesce(spared_misses, 0), 0) as expected_misses
        from {{ ref("int_goldline__recent_documents") }} as documents
        left join
            (
                select document_id, value_count, expected_errors, spared_misses
                from {{ ref("int_goldline__risk_sums") }}
                where document_id is not null
            ) as sums using (document_id)
        left join
            (
                select {{ class }}, {{ goldline.exact_total("misses_per_document") }} as blank_misses
                from {{ ref("int_goldline__risk_map") }}
                group by {{ class }}
            ) as classes using ({{ class }})
    ),

    risks as (
        select
            {{ class }},
            processed_date,
            document_id,
            {{ goldline.rounded("coalesce(risk, " ~ expected_share ~ ")", 4) }} as risk
        from expected
    )

select document_id, risk, {{ goldline.rounded("coalesce(risk - day_risk, 0)", 4) }} as risk_gap
from risks
inner join
    (
        select {{ class }}, processed_date, {{ goldline.exact_mean("risk") }} as day_risk
        from risks
        group by all
    ) as days using ({{ class }}, processed_date)
