{{ config(post_hook={"sql": "{{ goldline.log_alerts() }}", "transaction": false}) }}

with
    -- Those who draw a full sample of their own have no use for the queue.
    own_samples as (
        select *
        from {{ ref("goldline__sla_status") }}
        where sample_basis = 'own' and document_count >= min_documents
    ),

    findings as (
        select *
        from {{ ref("int_goldline__sla_alerts") }}
        union all
        select *
        from {{ ref("int_goldline__trend_alerts") }}
        union all
        select
            'early_warning',
            'warning',
            customer_id,
            doc_class,
            null,
            field_name,
            coalesce('the accuracy of ' || field_name, 'accuracy')
            || ' is estimated at '
            || {{ goldline.percent_text("sum(document_count * estimated_accuracy) / sum(document_count)") }}
            || ' since '
            || cast(min(processed_date) as string)
            || ', against a usual '
            || {{ goldline.percent_text("min(usual_accuracy)") }}
            || '. This is from confidences and missing fields, and is blind to confident errors. Label those days first.'
        from {{ ref("goldline__early_estimates") }}
        where has_fallen
        group by customer_id, doc_class, field_name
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
            || case
                when second_reading_count = backlog_count
                then '. Each needs a second annotator, without whom agreement is not measured.'
                else '. Label them all: those that are skipped count against green.'
            end
        from {{ ref("goldline__audit_plan") }} as plan
        anti join own_samples using (customer_id, doc_class)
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
