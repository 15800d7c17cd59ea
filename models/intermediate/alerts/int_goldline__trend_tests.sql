{{ config(meta={"empty_without": ["int_goldline__sample_weights"]}) }}

{%- set test = "signal, customer_id, doc_class, field_name, recent_days, earlier_days" %}
{%- set audit = "customer_id, doc_class, processed_date, weight" %}
with
    confidences as (
        select
            {{ audit }},
            count(*) as value_count,
            {{ goldline.exact_sum("confidence - hit") }} as overconfidence,
            count(case when confidence >= auto_approve_at then 1 end) as approved_count,
            count(case when confidence >= auto_approve_at and hit = 1 then 1 end) as approved_correct_count
        from {{ ref("int_goldline__confident_verdicts") }} as verdicts
        inner join {{ ref("int_goldline__sample_weights") }} as weights using (document_key)
        inner join {{ ref("int_goldline__class_targets") }} as targets using (customer_id, doc_class)
        where run_key = trial_key and is_main_basis and processed_date > as_of_date - 120
        group by {{ audit }}, document_key
    ),

    signals as (
        select
            'accuracy' as signal,
            {{ audit }},
            field_name,
            document_count,
            {{ goldline.ratio_terms()["accuracy"][0] }} as numerator,
            {{ goldline.ratio_terms()["accuracy"][1] }} as denominator
        from {{ ref("int_goldline__sla_counts") }}
        where is_main_basis
        union all
        select 'approved_accuracy', {{ audit }}, '', 1, approved_correct_count, approved_count
        from confidences
        union all
        select 'overconfidence', {{ audit }}, '', 1, overconfidence, value_count
        from confidences
    ),

    strata as (
        select
            {{ test }},
            processed_date > as_of_date - recent_days as is_recent,
            weight,
            {{ goldline.moments("numerator", "denominator", "document_count") }},
            -- Overconfidence is no count, so it has sums of its own.
            sum(document_count * numerator) as amount,
            sum(numerator * numerator) as squared_gaps,
            sum(numerator * denominator) as weighted_gaps
        from signals
        cross join {{ ref("stg_goldline__settings") }} as settings
        cross join (values (7, 28), (30, 90)) as horizons(recent_days, earlier_days)
        where
            denominator > 0
            and processed_date between as_of_date - (recent_days + earlier_days - 1) and as_of_date
            and (recent_days = 7 or signal <> 'accuracy')
        group by {{ test }}, is_recent, weight
    ),

    sums as (
        select
            {{ test }},
            {%- for period, condition in [("recent", "is_recent"), ("earlier", "not is_recent")] %}
                {%- set share = "case when " ~ condition ~ " then weight end" %}
                sum(case when {{ condition }} then sampled_documents end) as {{ period }}_documents,
                {{
                    goldline.effective_count(
                        "sum(" ~ share ~ " * trials)", "sum(" ~ share ~ " * weight * trials)"
                    )
                }} as {{ period }}_trials,
                sum({{ share }} * amount) / sum({{ share }} * trials) as {{ period }}_value,
            {%- endfor %}
            {{ goldline.weighed_moments() }},
            sum(weight * amount) / sum(weight * trials) as mean_gap,
            {%- for name in ["squared_gaps", "weighted_gaps", "squared_trials"] %}
                sum(weight * weight * {{ name }})
                / sum(weight * weight * trials) as mean_{{ name }}{{ "," if not loop.last }}
            {%- endfor %}
        from strata
        group by {{ test }}
    ),

    testable as (select * from sums where recent_documents >= 5 and earlier_documents >= 20),

    shares as (
        select
            *,
            (recent_trials * recent_value + earlier_trials * earlier_value)
            / (recent_trials + earlier_trials) as pooled_value
        from testable
        where signal <> 'overconfidence'
    )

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
            / ({{ goldline.effective_count("trials", "squared_value_weights") }})
            * (
                {%- for period in ["recent", "earlier"] %}
                    {%- for seen, pooled in [
                        (period ~ "_value", "pooled_value"),
                        ("(1 - " ~ period ~ "_value)", "(1 - pooled_value)"),
                    ] %}
                        case
                            when {{ seen }} > 1e-12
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
from ({{ goldline.with_weighed_interval("shares") }}) as pooled

union all

select
    {{ test }},
    recent_value,
    earlier_value,
    (recent_value - earlier_value) / sqrt(
        greatest(
            1e-12,
            mean_squared_gaps - 2 * mean_gap * mean_weighted_gaps + mean_gap * mean_gap * mean_squared_trials
        )
        * (1 / recent_trials + 1 / earlier_trials)
    )
from testable
where signal = 'overconfidence'
