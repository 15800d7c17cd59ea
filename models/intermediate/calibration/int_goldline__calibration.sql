{%- set population = "scope, " ~ goldline.slice() ~ ", field_name" %}
{%- set confident = ref("int_goldline__confident_values") %}
with
    populations as (
        select populations.*, auto_approve_at, is_auto_approve_set
        from {{ ref("int_goldline__populations") }} as populations
        left join {{ ref("int_goldline__class_targets") }} as targets using (customer_id, doc_class)
    ),

    levels as (
        select
            population_key,
            confidence,
            count(*) as value_count,
            sum(hit) as correct_count,
            sum(hit * {{ goldline.weight_units() }}) as right_weight,
            sum((1 - hit) * {{ goldline.weight_units() }}) as wrong_weight
        from {{ confident }}
        group by population_key, confidence
    ),

    -- The wrong values that a right one outranks, with ties counting half. Doubled, it stays whole.
    ranked as (
        select
            *,
            2 * sum(wrong_weight) over (
                partition by population_key order by confidence rows unbounded preceding
            )
            - wrong_weight as outranked_weight
        from levels
    ),

    rankings as (
        select
            population_key,
            {{ goldline.total("value_count") }} as ranked_count,
            {{ goldline.total("correct_count") }} as hit_count,
            sum(right_weight + wrong_weight) as value_weight,
            -- Mann and Whitney's U, over all pairs of a right and a wrong value.
            {{
                goldline.ratio(
                    "sum(right_weight * outranked_weight)", "2e0 * sum(right_weight) * sum(wrong_weight)"
                )
            }} as auroc
        from ranked
        group by population_key
    ),

    scores as (
        select *, coalesce(ranked_count, 0) as value_count, coalesce(hit_count, 0) as correct_count
        from populations
        left join rankings using (population_key)
    ),

    binned as (
        select
            {{ population }}, max(ece) as ece, max(brier) as brier, max(overall_confidence) as mean_confidence
        from {{ ref("int_goldline__bins") }}
        group by {{ population }}
    ),

    approved_documents as (
        select population_key, weight, count(*) as value_count, {{ goldline.total("hit") }} as correct_count
        from {{ confident }} as confident
        inner join populations using (population_key)
        where confidence >= auto_approve_at and label_basis = 'audited'
        group by population_key, weight, document_key
    ),

    strata as (
        select population_key, weight, {{ goldline.moments("correct_count", "value_count") }}
        from approved_documents
        group by population_key, weight
    ),

    approved as (
        select
            population_key,
            {{ goldline.total("trials") }} as approved_count,
            {{ goldline.total("hits") }} as approved_correct_count,
            {{ goldline.weighed_moments() }}
        from strata
        group by population_key
    )

select
    {{ population }},
    extracted_count,
    value_count,
    correct_count,
    {{ goldline.ratio("coalesce(value_weight, 0)", "extracted_weight") }} as confidence_coverage,
    mean_confidence,
    ece,
    brier,
    auroc,
    auto_approve_at,
    is_auto_approve_set,
    case when label_basis = 'audited' then coalesce(approved_count, 0) end as auto_approved_count,
    case
        when label_basis = 'audited' then coalesce(approved_correct_count, 0)
    end as auto_approved_correct_count,
    case
        when label_basis = 'audited' then {{ goldline.ratio("coalesce(trials, 0)", "value_weight") }}
    end as auto_approved_share,
    estimate as auto_approved_accuracy,
    estimate_low as auto_approved_accuracy_low,
    estimate_high as auto_approved_accuracy_high
from scores
left join binned using ({{ population }})
left join ({{ goldline.with_weighed_interval("approved") }}) as estimated using (population_key)
