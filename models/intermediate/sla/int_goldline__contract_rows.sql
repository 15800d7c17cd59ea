{{ config(materialized="goldline_view") }}

{%- set spec = [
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
] %}
{%- set target = [
    "doc_class",
    "customer_id",
    "metric",
    "cast(round(threshold * 1e9) as bigint)",
    "window_days",
    "min_documents",
    "cast(round(margin * 1e9) as bigint)",
    "cast(round(auto_approve_at * 1e9) as bigint)",
    "valid_from",
] %}
select
    customer_id,
    doc_class,
    valid_from,
    {{ goldline.content_hash(spec) }}
    || case when has_alternatives then ' or' else '' end
    || coalesce(aliases, '') as row_hash
from {{ ref("stg_goldline__field_specs") }}

union

select
    null,
    doc_class,
    {{ goldline.earliest_date() }},
    {{ goldline.content_hash(["field_name", "doc_class", "term", "canonical_term"]) }}
from {{ ref("stg_goldline__taxonomy") }}

union

select customer_id, doc_class, valid_from, {{ goldline.content_hash(target) }}
from {{ ref("stg_goldline__sla_targets") }}
