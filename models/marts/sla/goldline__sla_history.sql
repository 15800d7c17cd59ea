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
    contract_rows as (
        {%- for relation, columns in [
            (
                ref("stg_goldline__field_specs"),
                [
                    "field_name",
                    "field_type",
                    "doc_class",
                    "customer_id",
                    "match_rule",
                    goldline.decimal_text("tolerance"),
                    "is_required",
                    "is_list",
                    "date_order",
                    "decimal_mark",
                    "valid_from",
                ],
            ),
            (ref("stg_goldline__taxonomy"), ["field_name", "doc_class", "term", "canonical_term"]),
            (
                ref("stg_goldline__sla_targets"),
                [
                    "doc_class",
                    "customer_id",
                    "metric",
                    "cast(round(threshold * 1e9) as bigint)",
                    "window_days",
                    "min_documents",
                    "cast(round(margin * 1e9) as bigint)",
                    "cast(round(auto_approve_at * 1e9) as bigint)",
                    "valid_from",
                ],
            ),
        ] %}
            {{ "union" if not loop.first }}
            select {{ goldline.content_hash(columns) }} as row_hash
            from {{ relation }}
        {%- endfor %}
        -- A row of its own, so that a contract without alternatives keeps its fingerprint.
        union
        select
            {{
                goldline.content_hash(
                    ["'has_alternatives'", "field_name", "doc_class", "customer_id", "valid_from"]
                )
            }}
        from {{ ref("stg_goldline__field_specs") }}
        where has_alternatives
    ),

    today as (
        select *
        from {{ ref("goldline__sla_status") }} as windows
        cross join
            (
                select md5(coalesce({{ goldline.sorted_join("row_hash", "''") }}, '')) as contract_fingerprint
                from contract_rows
            ) as contract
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
    1 as format_version
from today
left join (select * from reported where report_number = last_number) as latest using ({{ report }})
where
    false
    {%- for name in figures %} or today.{{ name }} is distinct from latest.{{ name }} {%- endfor %}
    -- Nothing is remembered from a build whose totals do not add up: these put the tests upstream.
    -- depends_on: {{ ref("goldline__class_accuracy") }}
    -- depends_on: {{ ref("goldline__run_summary") }}
