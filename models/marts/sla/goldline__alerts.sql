with
    findings as (
        select *
        from {{ ref("int_goldline__sla_alerts") }}
        union all
        select *
        from {{ ref("int_goldline__trend_alerts") }}
        union all
        select
            'ambiguous_field',
            'warning',
            customer_id,
            doc_class,
            null,
            field_name,
            'annotators agree on '
            || field_name
            || ' only '
            || {{ goldline.percent_text("agreement") }}
            || ' of the time, over '
            || {{ goldline.counted("pair_count", "pair") }}
            || '. Read annotator_disagreements and sharpen its definition.'
        from {{ ref("goldline__annotator_agreement") }}
        where is_ambiguous
        union all
        select
            'audit_backlog',
            'warning',
            customer_id,
            doc_class,
            null,
            null,
            'the audit queue has '
            || {{ goldline.counted("overdue_count", "overdue document") }}
            || ', the oldest from '
            || cast(oldest_backlog_date as string)
            || '. Label them all: skipping the hard ones flatters the SLA.'
        from {{ ref("goldline__audit_plan") }}
        where overdue_count > 0
    )

select
    alert_type,
    severity,
    customer_id,
    doc_class,
    metric,
    field_name,
    as_of_date,
    doc_class || ' for ' || customer_id || ': ' || finding as message
from findings
cross join {{ ref("stg_goldline__settings") }} as settings
