{%- set errors = "wrong_count + missed_count + spurious_count" %}
select
    windows.*,
    {{ errors }} as error_count,
    {{ goldline.ratio(errors, "sum(" ~ errors ~ ") over (partition by customer_id, doc_class, metric)") }}
    as error_share
from {{ ref("goldline__sla_field_daily") }} as windows
semi join {{ ref("stg_goldline__settings") }} as settings on windows.as_of_date = settings.as_of_date
