{{ config(meta={"empty_without": ["goldline__document_accuracy where processed_date is not null"]}) }}

{%- set class = "customer_id, doc_class" %}
with
    audits as (
        select
            {{ class }},
            risk_gap,
            {{
                goldline.ratio(
                    "wrong_count + missed_count + spurious_count", goldline.ratio_terms()["accuracy"][1]
                )
            }} as error_share
        from {{ ref("goldline__document_accuracy") }} as scored
        inner join
            (
                select document_id, risk_gap
                from ({{ goldline.remembered_rows("goldline__audit_samples") }}) as issued
            ) as issued using (document_id)
        cross join {{ ref("stg_goldline__settings") }} as settings
        where run_id = 'production' and label_basis = 'audited' and processed_date >= as_of_date - 60
    ),

    means as (
        select
            {{ class }},
            count(*) as audit_count,
            {%- for name, term in {
                "gap": "risk_gap",
                "share": "error_share",
                "product": "risk_gap * error_share",
                "squared_gap": "risk_gap * risk_gap",
                "squared_share": "error_share * error_share",
            }.items() %}
                {{ goldline.exact_mean(term) }} as {{ name }}{{ "," if not loop.last }}
            {%- endfor %}
        from audits
        where risk_gap + error_share is not null
        group by {{ class }}
        having count(*) >= 30
    ),

    slopes as (
        select
            *,
            {{
                goldline.shrunk_slope(
                    "audit_count * (product - gap * share)",
                    "(audit_count * (squared_gap - gap * gap))",
                    "(squared_share - share * share)",
                )
            }} as slope
        from means
    )

select
    {{ class }},
    {{ goldline.rounded("slope", 2) }} as slope,
    {{ goldline.rounded("share - slope * gap", 4) }} as usual_share
from slopes
where slope > 0 and share - slope * gap between 0.0001 and 0.5
