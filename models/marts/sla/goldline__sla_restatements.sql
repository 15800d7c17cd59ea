{%- set day = "customer_id, doc_class, metric, as_of_date" %}
{%- set identity = "customer_id, doc_class, document_id, processed_date" %}
{%- set documents = ref("int_goldline__reported_documents") %}
with
    -- Each reported status that no longer stands. `insufficient` and `no_target` claimed nothing.
    changed as (
        select
            {{ day }},
            reported.report_number,
            reported.edition as reported_edition,
            restated.window_start_date,
            restated.threshold,
            restated.proven_value,
            restated.weighted_denominator,
            restated.weighted_denominator / nullif(restated.denominator, 0) as mean_weight,
            restated.status_cause,
            {%- for name in ["value", "status", "document_count"] %}
                reported.{{ name }} as reported_{{ name }}, restated.{{ name }} as restated_{{ name }},
            {%- endfor %}
            reported.contract_fingerprint as reported_fingerprint,
            reported.threshold is distinct from restated.threshold
            or reported.window_days <> restated.window_days as has_target_changed,
            reported.sample_basis <> restated.sample_basis as has_basis_changed,
            restated.sample_basis,
            restated.produced_count - reported.produced_count as landed_count
        from {{ ref("goldline__sla_history") }} as reported
        left join {{ ref("goldline__sla_daily") }} as restated using ({{ day }})
        semi join
            (select * from {{ ref("int_goldline__daily_targets") }} where not is_month) as shown using (
                as_of_date
            )
        where
            reported.status in ('green', 'yellow', 'red') and reported.status is distinct from restated.status
    ),

    edited as (select {{ identity }} from {{ documents }} group by {{ identity }} having count(*) > 1),

    -- Each reported document that has changed since: its counts then, taken from its counts now.
    editions as (
        select
            *,
            lead(edition) over (partition by {{ identity }} order by edition) as next_edition,
            min(edition) over (partition by {{ identity }}) as first_edition
        from {{ documents }} as documents
        semi join edited using ({{ identity }})
    ),

    -- How far those edits moved the value, to the first order.
    shifts as (
        select
            {{ day }},
            report_number,
            count(*) as edit_count,
            sum(
                case when next_edition is null then 1 else -1 end
                * (({{ goldline.metric_term(0) }}) - restated_value * ({{ goldline.metric_term(1) }}))
                * coalesce(weight, mean_weight)
                / nullif(weighted_denominator, 0)
            ) as shift
        from changed
        inner join editions using (customer_id, doc_class)
        left join
            (
                select document_id, sample_basis, weight from {{ ref("int_goldline__sample_weights") }}
            ) as weights using (document_id, sample_basis)
        where
            processed_date between window_start_date and as_of_date
            and first_edition <= reported_edition
            and case
                when next_edition is null
                then edition > reported_edition
                else edition <= reported_edition and next_edition > reported_edition
            end
        group by {{ day }}, report_number
    ),

    contracts as ({{ goldline.contract_fingerprints("changed") }}),

    checked as (
        select
            *,
            -- Format 1 hashed every customer's contract together.
            reported_fingerprint <> case
                when reported_edition is null
                then
                    (
                        select {{ goldline.contract_fingerprint() }}
                        from {{ ref("int_goldline__contract_rows") }}
                    )
                else contract_fingerprint
            end as has_contract_changed
        from changed
        inner join contracts using (customer_id, doc_class, as_of_date)
    ),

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
        from checked
        left join shifts using ({{ day }}, report_number)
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
