{{ config(meta={"empty_without": ["int_goldline__confident_verdicts"]}) }}

{%- set settings = ref("stg_goldline__settings") %}
{%- set populations = ref("int_goldline__populations") %}
{%- set bin = (
    "greatest(1, 1 + "
    ~ goldline.limits_passed("confidence", "calibration_bin_count", ">")
    ~ ") as bin"
) %}
{%- set sums -%}
    count(*) as value_count,
    sum(hit) as correct_count,
    sum({{ goldline.fixed_point("confidence") }}) as confidence_sum,
    sum({{ goldline.fixed_point("(hit - confidence) * (hit - confidence)") }}) as squared_error
{%- endset %}
with
    documents as (
        select
            population_key,
            {{ bin }},
            document_key,
            weight,
            count(*) as value_count,
            {{ goldline.total("hit") }} as correct_count
        from {{ ref("int_goldline__confident_values") }} as confident
        cross join {{ settings }} as settings
        group by all
    ),

    strata as (
        select population_key, bin, weight, {{ goldline.moments("correct_count", "value_count") }}
        from documents
        group by population_key, bin, weight
    ),

    clusters as (
        select population_key, bin, {{ goldline.weighed_moments() }} from strata group by population_key, bin
    ),

    own_sums as (
        select population_key, weight, {{ bin }}, {{ sums }}
        from {{ ref("int_goldline__confident_values") }} as confident
        cross join {{ settings }} as settings
        group by all
    ),

    shared_sums as (
        select field_population_key as population_key, partner_run_id, {{ bin }}, {{ sums }}
        from {{ ref("int_goldline__confident_verdicts") }} as confident
        inner join {{ ref("int_goldline__shared_documents") }} as shared using (run_key, document_key)
        cross join {{ settings }} as settings
        group by all
    ),

    bins as (
        select
            scope,
            run_id,
            '' as partner_run_id,
            label_basis,
            customer_id,
            doc_class,
            field_name,
            bin,
            estimate_low as accuracy_low,
            estimate_high as accuracy_high,
            weight,
            value_count,
            correct_count,
            confidence_sum,
            squared_error
        from own_sums
        inner join ({{ goldline.with_weighed_interval("clusters") }}) as estimated using (population_key, bin)
        inner join {{ populations }} as populations using (population_key)
        union all
        select
            'compared',
            run_id,
            partner_run_id,
            label_basis,
            {{ goldline.comparison_cut() }},
            bin,
            null,
            null,
            1,
            value_count,
            correct_count,
            confidence_sum,
            squared_error
        from shared_sums
        inner join {{ populations }} as populations using (population_key)
        cross join {{ goldline.comparison_levels() }}
        where level_number <= 2 or label_basis = 'audited'
    )

select
    scope,
    {{ goldline.slice() }},
    partner_run_id,
    field_name,
    calibration_bin_count as bin_count,
    bin,
    accuracy_low,
    accuracy_high,
    {%- for name in ["value_count", "correct_count"] %}
        {{ goldline.total(name) }} as {{ name }},
    {%- endfor %}
    {%- for name, amount in {
        "value_weight": "value_count",
        "correct_weight": "correct_count",
        "confidence_sum": goldline.from_fixed_point("confidence_sum"),
        "squared_error": goldline.from_fixed_point("squared_error"),
    }.items() %}
        cast(
            sum(cast(weight * {{ amount }} as decimal(38, 15))) as double
        ) as {{ name }}{{ "," if not loop.last }}
    {%- endfor %}
from bins
cross join {{ settings }} as settings
group by all
