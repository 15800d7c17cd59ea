{%- set window = "customer_id, doc_class, metric, as_of_date, window_start_date, sample_basis" %}
{%- set sums = ref("int_goldline__window_sums") %}
{%- set losses = {
    "unlabelled_audits": "coalesce(estimate, 1) * overdue_share",
    "unaudited_days": "coalesce(estimate, 1) * gap_share",
    "unplaced_documents": "coalesce(estimate, 1) * unplaced_share",
    "alternative_labels": "alternative_labels / nullif(trials, 0)",
    "unreadable_labels": "(unreadable_labels - (trials + unreadable_labels) / 20) / nullif(trials, 0)",
    "unseen_field": "unseen_field / nullif(trials, 0)",
    "picked_documents": "hits / nullif(trials, 0) - (hits - picked_hits) / nullif(trials - picked_trials, 0)",
    "early_estimate": "early_errors / nullif(produced_count, 0)",
} %}
with
    samples as (select * from {{ ref("int_goldline__window_samples") }}),

    windows as (
        select *
        from samples
        left join (select * from {{ sums }} where field_name = '') as classes using ({{ window }})
        union all
        select *
        from samples
        inner join (select * from {{ sums }} where field_name <> '') as fields using ({{ window }})
        where not is_month
    ),

    -- The documents' worth of errors that fallen days are expected to bring, once their labels come.
    warnings as (
        select
            {{ window }},
            is_month,
            coalesce(field_name, '') as warned_field,
            {{ goldline.exact_total("document_count * greatest(0, usual_accuracy - estimated_accuracy)") }}
            as early_errors
        from samples
        inner join {{ ref("goldline__early_estimates") }} as early using (customer_id, doc_class)
        where has_fallen and processed_date between window_start_date and as_of_date
        group by all
    ),

    assisted as (
        select *
        from
            (
                select *, coalesce(field_name, '') as warned_field
                from ({{ goldline.with_risk_assistance("windows") }}) as assisted
            ) as assisted
        left join warnings using ({{ window }}, is_month, warned_field)
    ),

    -- The doubtful documents and values are taken as wholly wrong.
    doubted as (
        select
            *
            {%- for cause, loss in losses.items() %}
                , greatest(0e0, {{ loss }}) as {{ cause }}_loss
            {%- endfor %},
            -- The same caution about few errors would widen the interval of even audits too.
            effective_size
            * (erring_documents * coalesce(even_audit_count * seen_variance, 1) + 1)
            / (erring_documents + 1) as as_precise_count,
            (
                {{ goldline.wilson_bound("estimate", "effective_size", "+") }}
                - {{ goldline.wilson_bound("estimate", "effective_size", "-") }}
            )
            / nullif(estimate_high - estimate_low, 0) as wilson_share
        from ({{ goldline.with_weighed_interval("assisted", "correction", "unexplained") }}) as estimated
    ),

    totalled as (
        select
            *,
            {{ losses | join("_loss + ") }}_loss as loss,
            greatest({{ losses | join("_loss, ") }}_loss) as largest_loss,
            least(
                1e0, unlabelled_audits_loss + alternative_labels_loss + unreadable_labels_loss
            ) as sampled_loss
        from doubted
    ),

    -- A loss that is known only from the sample has its own noise, which adds to the estimate's in squares.
    proven as (
        select
            *,
            case
                when sampled_loss > 0
                then
                    estimate - sqrt(
                        power(estimate - estimate_low, 2) + power(
                            {{ goldline.wilson_bound("sampled_loss", "sampled_documents", "+") }}
                            - sampled_loss,
                            2
                        )
                    )
                else estimate_low
            end
            - loss as proven_value,
            case
                largest_loss
                when 0
                then null
                {%- for cause in losses %} when {{ cause }}_loss then '{{ cause }}' {%- endfor %}
            end as doubt,
            (date_order + unfit_labels) / nullif(trials, 0) as contract_loss
        from totalled
    ),

    judged as (
        select
            *,
            case
                when threshold is null
                then 'no_target'
                when document_count < min_documents or estimate is null
                then 'insufficient'
                when estimate < threshold
                then 'red'
                when proven_value >= threshold
                then 'green'
                else 'yellow'
            end as status
        from proven
    )

select
    {{ window }},
    coalesce(field_name, '') as field_name,
    is_build_date,
    is_month,
    estimate as value,
    estimate_low as value_low,
    estimate_high as value_high,
    case when proven_value < 0 then 0 else proven_value end as proven_value,
    threshold,
    status,
    case
        when status in ('green', 'no_target')
        then null
        when status = 'red'
        then
            case
                when
                    estimate + contract_loss >= threshold
                    or (estimate_high < threshold and estimate_high + contract_loss >= threshold)
                then case when date_order >= unfit_labels then 'date_order' else 'unfit_labels' end
                when estimate_high >= threshold
                then 'noise'
                else 'errors'
            end
        -- A doubt of under a tenth of a point is named only where it alone withholds green.
        when largest_loss >= 0.001 or (status = 'yellow' and estimate_low >= threshold)
        then doubt
        when status = 'yellow'
        then 'noise'
        else 'few_documents'
    end as status_cause,
    produced_count,
    issued_count,
    audited_count,
    counted_through_date,
    window_days,
    min_documents,
    margin,
    confidence_level,
    {{ goldline.from_weight_units("hits + correction") }} as weighted_numerator,
    {{ goldline.from_weight_units("trials") }} as weighted_denominator,
    {{ goldline.from_weight_units("errors") }} as weighted_error_count,
    -- Where the allowance for unseen errors sets the width, risks save less than they do in variance.
    coalesce(
        greatest(least(as_precise_count, sampled_documents), as_precise_count * power(wilson_share, 2)), 0
    ) as equivalent_audit_count,
    effective_size as effective_sample_size,
    sampled_documents as effective_document_count,
    {%- for name in ["document_count", "numerator", "denominator"] + goldline.outcome_columns().split(", ") %}
        coalesce({{ name }}, 0) as {{ name }}{{ "," if not loop.last }}
    {%- endfor %}
from judged
cross join (select confidence_level from {{ ref("stg_goldline__settings") }}) as settings
