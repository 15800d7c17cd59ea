{{ config(meta={"empty_without": ["int_goldline__day_sums"]}) }}

-- The sums of every window that holds an audited value, by field. A window is the difference of two
-- running totals, so its cost does not grow with its length.
{%- set series = "customer_id, doc_class, metric, sample_basis" %}
{%- set in_order = "partition by " ~ series ~ ", field_name order by processed_date" %}
{%- set counts = ["document_count", "numerator", "denominator"] %}
{%- for outcome in goldline.outcomes() %} {%- do counts.append(outcome ~ "_count") %} {%- endfor %}
{%- set sums = (
    counts
    + goldline.weighed_moment_names()
    + ["errors", "picked_hits", "picked_trials"]
    + goldline.value_doubts()
) %}
with
    windows as (
        select {{ series }}, as_of_date, window_start_date, window_days
        from {{ ref("int_goldline__window_samples") }}
    ),

    totals as (
        select
            days.*,
            longest,
            {%- for name in sums %}
                sum({{ name }}) over ({{ in_order }} rows unbounded preceding) as total_{{ name }},
            {%- endfor %}
            {{ goldline.days_between("processed_date", "lead(processed_date) over (" ~ in_order ~ ")") }}
            as days_to_next,
            {{ goldline.days_between("lag(processed_date) over (" ~ in_order ~ ")", "processed_date") }}
            as days_since_last
        from {{ ref("int_goldline__day_sums") }} as days
        inner join
            (select {{ series }}, max(window_days) as longest from windows group by all) as lengths using (
                {{ series }}
            )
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
            {%- for name in sums %}, total_{{ name }} - {{ name }} as earlier_{{ name }} {%- endfor %}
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
