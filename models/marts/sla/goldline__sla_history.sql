-- depends_on: {{ ref("int_goldline__id_checks") }}
{%- set report = "customer_id, doc_class, metric, as_of_date" %}
{%- set figures = [
    "status",
    "threshold",
    "document_count",
    "numerator",
    "denominator",
    "window_days",
    "contract_fingerprint",
] %}
with
    windows as (select * from {{ ref("goldline__sla_status") }}),

    today as (
        select *
        from windows
        inner join
            ({{ goldline.contract_fingerprints("windows") }}) as contracts using (
                customer_id, doc_class, as_of_date
            )
        cross join
            (
                select coalesce(max(edition), 0) as edition from {{ ref("int_goldline__reported_documents") }}
            ) as editions
    ),

    reported as (
        select *, max(report_number) over (partition by {{ report }}) as last_number
        from ({{ goldline.remembered_rows() }}) as remembered
        semi join today using (as_of_date)
    )

select
    {{ report }},
    cast(coalesce(latest.report_number, 0) + 1 as int) as report_number,
    today.value,
    today.value_low,
    today.value_high,
    {%- for name in figures %} today.{{ name }}, {%- endfor %}
    {{ goldline.utc_now() }} as reported_at,
    2 as format_version,
    today.sample_basis,
    today.produced_count,
    today.edition
from today
left join (select * from reported where report_number = last_number) as latest using ({{ report }})
where
    abs(today.value - latest.value) > 1e-12
    {%- for name in figures %} or today.{{ name }} is distinct from latest.{{ name }} {%- endfor %}
