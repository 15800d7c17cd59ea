{{ config(materialized="goldline_view", meta={"publish_as_view": true}) }}

select
    customer_id,
    doc_class,
    field_name,
    field_type,
    match_rule,
    tolerance,
    is_required,
    is_list,
    date_order,
    decimal_mark,
    valid_from
from {{ ref("goldline__sla_match_rules") }}
where valid_through is null
