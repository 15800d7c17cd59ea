{{ config(meta={"empty_without": ["int_goldline__sample_weights"]}) }}

-- What each counted day adds to the windows of a customer, class, metric, basis and field.
{%- set line = "customer_id, doc_class, metric, sample_basis, field_name" %}
{%- set units = goldline.weight_units() %}
with
    spans as (
        select
            customer_id,
            doc_class,
            metric,
            sample_basis,
            min(window_start_date) as first_date,
            max(as_of_date) as last_date
        from {{ ref("int_goldline__window_samples") }}
        group by all
    ),

    measured as (
        select
            counts.*,
            metric,
            {{ goldline.metric_term(0) }} as numerator,
            {{ goldline.metric_term(1) }} as denominator
        from {{ ref("int_goldline__sla_counts") }} as counts
        inner join spans using (customer_id, doc_class, sample_basis)
        where is_counted and processed_date between first_date and last_date
    ),

    strata as (
        select
            {{ line }},
            processed_date,
            is_picked,
            weight,
            {{ goldline.total("document_count") }} as document_count,
            {{ goldline.moments("numerator", "denominator", "document_count") }},
            {{ goldline.sum_outcomes("document_count") }}
        from measured
        group by {{ line }}, processed_date, is_picked, weight
    ),

    days as (
        select
            {{ line }},
            processed_date,
            {{ goldline.total("document_count") }} as document_count,
            {{ goldline.total("hits") }} as numerator,
            {{ goldline.total("trials") }} as denominator,
            {{ goldline.sum_outcomes() }},
            {{ goldline.weighed_moments() }},
            sum({{ units }} * (wrong_count + missed_count + spurious_count)) as errors,
            sum(case when is_picked then {{ units }} * hits else 0 end) as picked_hits,
            sum(case when is_picked then {{ units }} * trials else 0 end) as picked_trials
        from strata
        group by {{ line }}, processed_date
    ),

    -- In the metric's own terms: F1 counts a value on both sides.
    doubts as (
        select
            {{ line }},
            processed_date
            {%- for doubt in goldline.value_doubts() %}
                ,
                sum(
                    case
                        when doubt <> '{{ doubt }}'
                        then 0
                        when metric = 'document_accuracy'
                        then cast(decides_document as int)
                        when metric = 'f1'
                        then 2 * value_count
                        else value_count
                    end
                    * {{ units }}
                ) as {{ doubt }}
            {%- endfor %}
        from {{ ref("int_goldline__value_doubts") }} as doubts
        inner join {{ ref("int_goldline__sample_weights") }} as weights using (document_key)
        inner join spans using (customer_id, doc_class, sample_basis)
        group by {{ line }}, processed_date
    )

select
    days.* {%- for doubt in goldline.value_doubts() %}, coalesce({{ doubt }}, 0) as {{ doubt }} {%- endfor %}
from days
left join doubts using ({{ line }}, processed_date)
