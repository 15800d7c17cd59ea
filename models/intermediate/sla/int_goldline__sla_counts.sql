-- Production's audited documents by day, as mixes of outcomes. The field '' is the whole class.
{%- set counts = goldline.outcomes() | join("_count, ") ~ "_count" %}
select
    customer_id,
    doc_class,
    '' as field_name,
    processed_date,
    {{ counts }},
    is_correct,
    count(*) as document_count
from {{ ref("goldline__document_accuracy") }}
where {{ goldline.is_sla_sample() }}
group by all

union all

select
    customer_id,
    doc_class,
    field_name,
    processed_date,
    {{ counts }},
    wrong_count + missed_count + spurious_count = 0,
    document_count
from {{ ref("int_goldline__field_counts") }}
where {{ goldline.is_sla_sample() }}
