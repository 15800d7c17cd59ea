-- One row per population: how well its confidences rank and predict, and what auto-approval lets in.
{%- set population = "scope, " ~ goldline.slice() ~ ", field_name" %}
{%- set confident = ref("int_goldline__confident_values") %}
with
    populations as (
        select populations.*, auto_approve_at
        from {{ ref("int_goldline__populations") }} as populations
        left join {{ ref("int_goldline__class_targets") }} as targets using (customer_id, doc_class)
    ),

    -- Twice a value's rank, with ties sharing theirs.
    ranked as (
        select
            population_key,
            hit,
            rank() over (partition by population_key order by confidence)
            + count(*) over (partition by population_key order by confidence) as double_rank
        from {{ confident }}
    ),

    rankings as (
        select
            population_key,
            count(*) as ranked_count,
            {{ goldline.total("hit") }} as hit_count,
            {{ goldline.total("hit * double_rank") }} as hit_ranks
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
        select population_key, count(*) as value_count, {{ goldline.total("hit") }} as correct_count
        from {{ confident }} as confident
        inner join populations using (population_key)
        where confidence >= auto_approve_at and label_basis = 'audited'
        group by population_key, document_key
    ),

    approved as (
        select population_key, {{ goldline.moments("correct_count", "value_count") }}
        from approved_documents
        group by population_key
    )

select
    {{ population }},
    extracted_count,
    value_count,
    correct_count,
    {{ goldline.ratio("value_count", "extracted_count") }} as confidence_coverage,
    mean_confidence,
    ece,
    brier,
    -- Mann and Whitney's U, over the number of pairs of a right and a wrong value.
    {{
        goldline.ratio(
            "hit_ranks - correct_count * (correct_count + 1)",
            "2e0 * correct_count * (value_count - correct_count)",
        )
    }} as auroc,
    auto_approve_at,
    case when label_basis = 'audited' then coalesce(trials, 0) end as auto_approved_count,
    case when label_basis = 'audited' then coalesce(hits, 0) end as auto_approved_correct_count,
    case
        when label_basis = 'audited' then {{ goldline.ratio("coalesce(trials, 0)", "value_count") }}
    end as auto_approved_share,
    estimate as auto_approved_accuracy,
    estimate_low as auto_approved_accuracy_low,
    estimate_high as auto_approved_accuracy_high
from scores
left join binned using ({{ population }})
left join ({{ goldline.with_interval("approved") }}) as estimated using (population_key)
