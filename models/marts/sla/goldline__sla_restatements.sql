{%- set day = "customer_id, doc_class, metric, as_of_date" %}
with
    explained as (
        select
            *,
            case
                when has_target_changed
                then 'target'
                -- Format 1 took a plain mean, and kept nothing by which to tell lag from the rest.
                when
                    reported_edition is null
                    and not (
                        restated_document_count > reported_document_count
                        and 'yellow' in (reported_status, restated_status)
                        and coalesce(status_cause, 'noise') = 'noise'
                    )
                then 'method'
                -- Without the edits, the status would not be today's.
                when
                    edit_count > 0
                    and restated_status <> case
                        when restated_value - shift < threshold
                        then 'red'
                        when proven_value - shift >= threshold
                        then 'green'
                        else 'yellow'
                    end
                then case when has_contract_changed then 'match_rules' else 'corrections' end
                when
                    has_basis_changed
                    or (reported_status = 'green' and restated_status = 'yellow' and status_cause <> 'noise')
                then 'sample'
                when landed_count > coalesce(last_day_count, 0) and reported_status <> 'yellow'
                then 'late_documents'
                when restated_document_count > reported_document_count
                then 'late_labels'
                else 'sample'
            end as cause
        from {{ ref("int_goldline__changed_reports") }} as changed
        left join
            (
                select customer_id, doc_class, processed_date as as_of_date, produced_count as last_day_count
                from {{ ref("int_goldline__production_days") }}
            ) as last_days using (customer_id, doc_class, as_of_date)
    ),

    ranked as (
        select
            *,
            row_number() over (
                partition by {{ day }}
                order by cause = 'late_labels', reported_status = 'yellow', report_number
            ) as place
        from explained
        where cause <> 'late_labels' or 'yellow' not in (reported_status, restated_status)
    )

select
    {{ day }},
    reported_value,
    restated_value,
    reported_status,
    coalesce(restated_status, 'no_target') as restated_status,
    reported_document_count,
    restated_document_count,
    has_contract_changed,
    cause
from ranked
where place = 1
