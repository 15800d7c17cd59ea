{%- set threshold = goldline.percent_text("threshold", "threshold") %}
with
    windows as (select * from {{ ref("goldline__sla_status") }}),

    worst_fields as (
        select
            customer_id,
            doc_class,
            metric,
            field_name,
            error_share,
            row_number() over (
                partition by customer_id, doc_class, metric order by error_count desc, field_name
            ) as place
        from {{ ref("goldline__sla_field_status") }}
    )

select
    'sla_breach' as alert_type,
    'critical' as severity,
    customer_id,
    doc_class,
    metric,
    cast(null as string) as field_name,
    metric
    || ' is '
    || {{ goldline.percent_text("value", "threshold") }}
    || ' over '
    || {{ goldline.counted("window_days", "day") }}
    || ', below the promised '
    || {{ threshold }}
    || '.'
    || coalesce(
        ' Start with '
        || field_name
        || ', which has '
        || {{ goldline.percent_text("error_share") }}
        || ' of the errors.',
        ''
    ) as finding
from windows
left join (select * from worst_fields where place = 1) as worst using (customer_id, doc_class, metric)
where status = 'red'

union all

select
    'thin_sample',
    case when status = 'insufficient' then 'warning' else 'info' end,
    customer_id,
    doc_class,
    metric,
    null,
    'the window holds '
    || {{ goldline.counted("labelled_documents", "audited document") }}
    || ', and '
    || metric
    || ' needs '
    || cast(required_documents as string)
    || ' for its margin. Label more of the audit queue.'
from windows
inner join
    (
        select customer_id, doc_class, metric, labelled_documents, required_documents, shortfall
        from {{ ref("goldline__sample_sizes") }}
    ) as sizes using (customer_id, doc_class, metric)
where shortfall > 0 or status = 'insufficient'

union all

select distinct
    'stale_sample',
    'warning',
    customer_id,
    doc_class,
    null,
    null,
    'the newest audited document is from '
    || cast(newest_document_date as string)
    || ', so a recent fault would not show. Label newer documents.'
from {{ ref("goldline__sla_samples") }} as samples
cross join (select stale_after_days from {{ ref("stg_goldline__settings") }}) as settings
where newest_document_date < as_of_date - stale_after_days

union all

select distinct
    'unplaced_documents',
    'warning',
    customer_id,
    doc_class,
    null,
    null,
    'no window holds '
    || {{ goldline.counted("unplaced_document_count", "audited document") }}
    || ' without a processed_at. Crashed documents often have none, so the SLA may read high. Add them to documents.'
from windows
where unplaced_document_count > 0
