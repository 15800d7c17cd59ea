-- One row per population: how well its confidences rank and predict, and what auto-approval lets in.
{%- set population = goldline.population() %}
{%- set confident = ref("int_goldline__confident_values") %}
with
    targets as (select customer_id, doc_class, auto_approve_at from {{ ref("int_goldline__class_targets") }}),

    levels as (
        select
            {{ population }},
            confidence,
            {{ goldline.total("hit") }} as hits,
            {{ goldline.total("1 - hit") }} as misses
        from {{ confident }}
        group by {{ population }}, confidence
    ),

    ranked as (
        select
            *,
            sum(misses) over (
                partition by {{ population }} order by confidence rows unbounded preceding
            ) as misses_so_far
        from levels
    ),

    scores as (
        select
            {{ population }},
            {{ goldline.total("hits + misses") }} as value_count,
            {{ goldline.total("hits") }} as correct_count,
            -- Twice the pairs in which a right value outranks a wrong one; a tie is half a pair.
            sum(
                cast(hits as decimal(19, 0)) * cast(2 * misses_so_far - misses as decimal(18, 0))
            ) as ordered_pairs,
            {{
                goldline.from_fixed_point(
                    "sum(hits * "
                    ~ goldline.fixed_point("(1 - confidence) * (1 - confidence)")
                    ~ " + misses * "
                    ~ goldline.fixed_point("confidence * confidence")
                    ~ ")"
                )
            }} as squared_error
        from ranked
        group by {{ population }}
    ),

    extracted as (
        select
            {{ population }},
            {{ goldline.total("document_count * (correct_count + wrong_count + spurious_count)") }}
            as extracted_count
        from
            (
                {{
                    goldline.by_population(
                        ref("int_goldline__field_counts"),
                        "document_count, correct_count, wrong_count, spurious_count",
                    )
                }}
            ) as counts
        group by {{ population }}
    ),

    populations as (
        select
            {{ population }},
            extracted_count,
            coalesce(value_count, 0) as value_count,
            coalesce(correct_count, 0) as correct_count,
            ordered_pairs,
            squared_error
        from scores
        full join extracted using ({{ population }})
    ),

    binned as (
        select {{ population }}, max(ece) as ece, max(overall_confidence) as mean_confidence
        from {{ ref("int_goldline__bins") }}
        group by {{ population }}
    ),

    approved_documents as (
        select {{ population }}, count(*) as value_count, {{ goldline.total("hit") }} as correct_count
        from {{ confident }} as confident
        inner join targets using (customer_id, doc_class)
        where confidence >= auto_approve_at and label_basis = 'audited'
        group by {{ population }}, document_id
    ),

    approved as (
        select {{ population }}, {{ goldline.moments("correct_count", "value_count") }}
        from approved_documents
        group by {{ population }}
    )

select
    {{ population }},
    extracted_count,
    value_count,
    correct_count,
    {{ goldline.ratio("value_count", "extracted_count") }} as confidence_coverage,
    mean_confidence,
    ece,
    {{ goldline.ratio("squared_error", "value_count") }} as brier,
    {{ goldline.ratio("ordered_pairs", "2e0 * correct_count * (value_count - correct_count)") }} as auroc,
    auto_approve_at,
    case when label_basis = 'audited' then coalesce(trials, 0) end as auto_approved_count,
    case when label_basis = 'audited' then coalesce(hits, 0) end as auto_approved_correct_count,
    case
        when label_basis = 'audited' then {{ goldline.ratio("coalesce(trials, 0)", "value_count") }}
    end as auto_approved_share,
    estimate as auto_approved_accuracy,
    estimate_low as auto_approved_accuracy_low,
    estimate_high as auto_approved_accuracy_high
from populations
left join binned using ({{ population }})
left join targets using (customer_id, doc_class)
left join ({{ goldline.with_interval("approved") }}) as estimated using ({{ population }})
