{{ config(meta={"empty_without": ["int_goldline__sample_weights"]}) }}

{%- set series = "customer_id, doc_class, metric, sample_basis" %}
{%- set day = series ~ ", field_name, processed_date" %}
{%- set in_order = "partition by " ~ series ~ ", field_name order by processed_date" %}
{%- set units = goldline.weight_units() %}
{%- set doubts = ["alternative_labels", "unreadable_labels", "unseen_field", "date_order", "unfit_labels"] %}
{%- set counts = ["document_count", "numerator", "denominator"] + goldline.outcome_columns().split(", ") %}
{%- set sums = (
    counts + goldline.weighed_moment_names() + goldline.risk_terms()
    | list + ["errors", "picked_hits", "picked_trials"] + doubts
) %}
with
    windows as (
        select distinct {{ series }}, as_of_date, window_start_date, window_days
        from {{ ref("int_goldline__window_samples") }}
    ),

    spans as (
        select
            {{ series }},
            min(window_start_date) as first_date,
            max(as_of_date) as final_date,
            max(window_days) as longest
        from windows
        group by {{ series }}
    ),

    measured as (
        select *, {{ goldline.metric_term(0) }} as numerator, {{ goldline.metric_term(1) }} as denominator
        from {{ ref("int_goldline__sla_counts") }} as counts
        inner join spans using (customer_id, doc_class, sample_basis)
        where is_counted and processed_date between first_date and final_date
    ),

    strata as (
        select
            {{ day }},
            is_picked,
            weight,
            risk_gap,
            {{ goldline.total("document_count") }} as document_count,
            {{ goldline.moments("numerator", "denominator", "document_count") }},
            {{ goldline.sum_outcomes("document_count") }}
        from measured
        group by {{ day }}, is_picked, weight, risk_gap
    ),

    days as (
        select
            {{ day }},
            {{ goldline.total("document_count") }} as document_count,
            {{ goldline.total("hits") }} as numerator,
            {{ goldline.total("trials") }} as denominator,
            {{ goldline.sum_outcomes() }},
            {{ goldline.weighed_moments() }},
            {%- for name, term in goldline.risk_terms().items() %}
                sum({{ term }}) as {{ name }},
            {%- endfor %}
            sum({{ units }} * (wrong_count + missed_count + spurious_count)) as errors,
            sum(case when is_picked then {{ units }} * hits else 0 end) as picked_hits,
            sum(case when is_picked then {{ units }} * trials else 0 end) as picked_trials
        from strata
        group by {{ day }}
    ),

    -- In the metric's own terms: F1 counts a value on both sides.
    doubted as (
        select
            {{ day }}
            {%- for doubt in doubts %}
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
        group by {{ day }}
    ),

    -- A window is the difference of two running totals, so its cost does not grow with its length.
    totals as (
        select
            *,
            {%- for name in sums %}
                sum(coalesce({{ name }}, 0)) over (
                    {{ in_order }} rows unbounded preceding
                ) as total_{{ name }},
            {%- endfor %}
            {{ goldline.days_between("processed_date", "lead(processed_date) over (" ~ in_order ~ ")") }}
            as days_to_next,
            {{ goldline.days_between("lag(processed_date) over (" ~ in_order ~ ")", "processed_date") }}
            as days_since_last
        from days
        left join doubted using ({{ day }})
        inner join spans using ({{ series }})
    ),

    -- A day's total holds for the windows that end before the next audited day...
    ends as (
        select
            {{ series }},
            field_name,
            processed_date as last_date,
            processed_date + age as as_of_date
            {%- for name in sums %}, total_{{ name }} {%- endfor %}
        from
            (
                select *, {{ goldline.each_number(0, "least(longest, days_to_next) - 1") }} as age from totals
            ) as ages
    ),

    -- ...and the total before it, for those that start after the last one.
    starts as (
        select
            {{ series }},
            field_name,
            processed_date - age as window_start_date
            {%- for name in sums %}
                , total_{{ name }} - coalesce({{ name }}, 0) as earlier_{{ name }}
            {%- endfor %}
        from
            (
                select *, {{ goldline.each_number(0, "least(longest, days_since_last) - 1") }} as age
                from totals
            ) as ages
    )

select
    customer_id,
    doc_class,
    metric,
    as_of_date,
    window_start_date,
    sample_basis,
    field_name
    {%- for name in sums %}
        ,
        cast(
            total_{{ name }} - earlier_{{ name }} as {{ "bigint" if name in counts else "double" }}
        ) as {{ name }}
    {%- endfor %}
from windows
inner join ends using ({{ series }}, as_of_date)
-- It always exists. As an inner join, the planner may pair every end with every start first.
left join starts using ({{ series }}, field_name, window_start_date)
where last_date >= window_start_date
