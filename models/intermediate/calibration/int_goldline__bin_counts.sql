-- The SQL aggregates that the calibration bins are made from.
{%- set population = goldline.population() %}
with
    documents as (
        select
            {{ population }},
            calibration_bin_count as bin_count,
            greatest(1, 1 + {{ goldline.limits_passed("confidence", "calibration_bin_count", ">") }}) as bin,
            document_id,
            count(*) as value_count,
            {{ goldline.total("hit") }} as correct_count,
            sum({{ goldline.fixed_point("confidence") }}) as confidence_sum
        from {{ ref("int_goldline__confident_values") }} as confident
        cross join {{ ref("stg_goldline__settings") }} as settings
        group by all
    ),

    bins as (
        select
            {{ population }},
            bin_count,
            bin,
            {{ goldline.moments("correct_count", "value_count") }},
            {{ goldline.from_fixed_point("sum(confidence_sum)") }} as confidence_sum
        from documents
        group by {{ population }}, bin_count, bin
    )

select
    {{ population }},
    bin_count,
    bin,
    confidence_sum,
    trials as value_count,
    hits as correct_count,
    estimate_low as accuracy_low,
    estimate_high as accuracy_high
from ({{ goldline.with_interval("bins") }}) as estimated
