-- Every window of every class and field. A window is the difference of two running totals, so its
-- cost does not grow with its length.
{%- set series = "customer_id, doc_class, metric" %}
{%- set sums = ["document_count"] + goldline.moment_names() %}
{%- for outcome in goldline.outcomes() %} {%- do sums.append(outcome ~ "_count") %} {%- endfor %}
with
    targets as (select * from {{ ref("int_goldline__daily_targets") }} where has_sla),

    spans as (
        select
            {{ series }},
            min(as_of_date - cast(window_days as int)) as first_date,
            max(as_of_date) as last_date
        from targets
        group by {{ series }}
    ),

    measured as (
        select
            counts.*,
            metric,
            {{ goldline.metric_term(0) }} as numerator,
            {{ goldline.metric_term(1) }} as denominator
        from {{ ref("int_goldline__sla_counts") }} as counts
        inner join spans using (customer_id, doc_class)
        where processed_date between first_date and last_date
    ),

    daily as (
        select
            {{ series }},
            field_name,
            processed_date,
            {{ goldline.total("document_count") }} as document_count,
            {{ goldline.moments("numerator", "denominator", "document_count") }},
            {{ goldline.sum_outcomes("document_count") }}
        from measured
        group by {{ series }}, field_name, processed_date
    ),

    lines as (
        select *, cast(row_number() over (order by {{ series }}, field_name) as int) as line_key
        from
            (
                select {{ series }}, field_name
                from daily
                union
                select {{ series }}, ''
                from spans
            ) as names
        inner join spans using ({{ series }})
    ),

    -- Every line starts from nothing, on the day before its first.
    steps as (
        select line_key, processed_date, last_date {%- for name in sums %}, {{ name }} {%- endfor %}
        from daily
        inner join lines using ({{ series }}, field_name)
        union all
        select line_key, first_date - 1, last_date {%- for name in sums %}, 0 {%- endfor %}
        from lines
    ),

    totals as (
        select
            line_key,
            processed_date,
            coalesce(
                lead(processed_date) over (partition by line_key order by processed_date) - 1, last_date
            ) as held_until
            {%- for name in sums %}
                ,
                cast(
                    sum({{ name }}) over (
                        partition by line_key order by processed_date rows unbounded preceding
                    ) as bigint
                ) as {{ name }}
            {%- endfor %}
        from steps
    ),

    running as (
        select
            line_key, processed_date + age as processed_date {%- for name in sums %}, {{ name }} {%- endfor %}
        from
            (
                select
                    *,
                    {{ goldline.each_number(0, goldline.days_between("processed_date", "held_until")) }}
                    as age
                from totals
            ) as ages
    ),

    -- Both ends always exist. As inner joins, the planner may pair every day with every other first.
    windows as (
        select
            targets.*,
            lines.field_name
            {%- for name in sums %}, at_end.{{ name }} - before_start.{{ name }} as {{ name }} {%- endfor %}
        from targets
        inner join lines using ({{ series }})
        left join
            running as at_end
            on lines.line_key = at_end.line_key
            and targets.as_of_date = at_end.processed_date
        left join
            running as before_start
            on lines.line_key = before_start.line_key
            and targets.as_of_date - cast(targets.window_days as int) = before_start.processed_date
    )

select
    {{ series }},
    field_name,
    as_of_date,
    is_build_date,
    estimate as value,
    estimate_low as value_low,
    estimate_high as value_high,
    threshold,
    case
        when threshold is null
        then 'no_target'
        when document_count < min_documents or estimate is null
        then 'insufficient'
        when estimate < threshold
        then 'red'
        when estimate_low >= threshold
        then 'green'
        else 'yellow'
    end as status,
    document_count,
    as_of_date - cast(window_days - 1 as int) as window_start_date,
    window_days,
    min_documents,
    margin,
    hits as numerator,
    trials as denominator,
    effective_size as effective_sample_size,
    correct_count,
    wrong_count,
    missed_count,
    spurious_count,
    correct_absent_count
from ({{ goldline.with_interval("windows") }}) as estimated
