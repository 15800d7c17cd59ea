{{ config(materialized="ephemeral") }}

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
                partition by customer_id, doc_class, metric order by error_share desc nulls last, field_name
            ) as place
        from {{ ref("goldline__sla_field_status") }}
    )

select
    'sla_breach' as alert_type,
    case when status_cause = 'errors' then 'critical' else 'warning' end as severity,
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
    || case when status_cause = 'errors' then '' else ' ' || status_reason end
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
    || cast(greatest(required_documents, documents_for_green) as string)
    || case
        when documents_for_green > required_documents
        then ' to be likely to prove its target'
        else ' for its margin'
    end
    || '. audit_plan says how many to label a day.'
from {{ ref("goldline__sample_sizes") }} as sizes
inner join windows using (customer_id, doc_class, metric)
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

select
    'unplaced_documents',
    'warning',
    customer_id,
    doc_class,
    null,
    null,
    'no window holds '
    || {{ goldline.counted("unplaced_count", "production document") }}
    || ' without a processed_at. Crashed documents often have none, so they count against green. Date them in documents.'
from {{ ref("int_goldline__unplaced_documents") }}

union all

select
    'green_withheld',
    'warning',
    customer_id,
    doc_class,
    metric,
    null,
    metric || ' is ' || {{ goldline.percent_text("value", "threshold") }} || '. ' || status_reason
from windows
where status = 'yellow' and status_cause <> 'noise'

union all

select
    'status_restated',
    'warning',
    customer_id,
    doc_class,
    metric,
    null,
    'the reported status of '
    || metric
    || ' has changed on '
    || {{ goldline.counted("count(*)", "day") }}
    || '. That of '
    || cast(max(as_of_date) as string)
    || ' was '
    || max_by(
        reported_status || ' and is now ' || restated_status || ' (' || replace(cause, '_', ' '), as_of_date
    )
    || '). sla_restatements lists them, and the customer is shown them.'
from {{ ref("goldline__sla_restatements") }}
where cause <> 'late_labels'
group by customer_id, doc_class, metric
