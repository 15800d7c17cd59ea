-- Each signal's recent days against the weeks before them. `strength` is a z score, positive when
-- the signal got worse; docs/sla.md has the method.
{%- set test = "signal, customer_id, doc_class, field_name, recent_days, earlier_days" %}
with
    confidences as (select * from {{ ref("int_goldline__confidence_counts") }}),

    signals as (
        select
            'accuracy' as signal,
            customer_id,
            doc_class,
            field_name,
            processed_date,
            document_count,
            {{ goldline.ratio_terms()["accuracy"][0] }} as numerator,
            {{ goldline.ratio_terms()["accuracy"][1] }} as denominator
        from {{ ref("int_goldline__sla_counts") }}
        union all
        select
            'approved_accuracy',
            customer_id,
            doc_class,
            '',
            processed_date,
            1,
            approved_correct_count,
            approved_count
        from confidences
        union all
        select 'overconfidence', customer_id, doc_class, '', processed_date, 1, overconfidence, value_count
        from confidences
    ),

    periods as (
        select signals.*, recent_days, earlier_days, processed_date > as_of_date - recent_days as is_recent
        from signals
        cross join {{ ref("stg_goldline__settings") }} as settings
        cross join (values (7, 28), (30, 90)) as horizons(recent_days, earlier_days)
        where
            denominator > 0
            and processed_date between as_of_date - (recent_days + earlier_days - 1) and as_of_date
            and (recent_days = 7 or signal <> 'accuracy')
    ),

    sums as (
        select
            {{ test }},
            {%- for period, condition in [("recent", "is_recent"), ("earlier", "not is_recent")] %}
                sum(case when {{ condition }} then document_count end) as {{ period }}_documents,
                sum(
                    case when {{ condition }} then document_count * cast(denominator as double) end
                ) as {{ period }}_trials,
                sum(case when {{ condition }} then document_count * numerator end)
                / sum(case when {{ condition }} then document_count * denominator end) as {{ period }}_value,
            {%- endfor %}
            {{ goldline.moments("numerator", "denominator", "document_count") }},
            sum(numerator) / sum(denominator) as mean_gap,
            sum(numerator * numerator) as squared_gaps,
            sum(numerator * denominator) as weighted_gaps
        from periods
        group by {{ test }}
    ),

    testable as (select * from sums where recent_documents >= 5 and earlier_documents >= 20),

    shares as (select * from testable where signal <> 'overconfidence')

-- A likelihood ratio on effective counts: errors are too skewed for a normal approximation.
select
    {{ test }},
    recent_value,
    earlier_value,
    sign(earlier_value - recent_value) * sqrt(
        greatest(
            0,
            2
            * effective_size
            / trials
            * (
                {%- for period in ["recent", "earlier"] %}
                    {%- for seen, pooled in [
                        (period ~ "_value", "estimate"),
                        ("(1 - " ~ period ~ "_value)", "miss_share"),
                    ] %}
                        case
                            when {{ seen }} > 0
                            then {{ period }}_trials * {{ seen }} * ln({{ seen }} / {{ pooled }})
                            else 0
                        end
                        +
                    {%- endfor %}
                {%- endfor %}
                0
            )
        )
    ) as strength
from ({{ goldline.with_interval("shares") }}) as pooled

union all

select
    {{ test }},
    recent_value,
    earlier_value,
    (recent_value - earlier_value) / sqrt(
        greatest(1e-9, squared_gaps - 2 * mean_gap * weighted_gaps + mean_gap * mean_gap * squared_trials)
        / trials
        * (1 / recent_trials + 1 / earlier_trials)
    )
from testable
where signal = 'overconfidence'
