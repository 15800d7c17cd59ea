{{ config(meta={"empty_without": ["int_goldline__paired_outcomes"]}) }}

{%- set test = (
    "run_id, compare_to, label_basis, level_number, cut_customer_id, cut_doc_class, cut_field_name"
) %}
with
    -- Only the gate needs more than classes and their fields, and only of required fields. A ranking
    -- needs the whole.
    cuts as (
        select
            *, {{ goldline.comparison_cut() }}, level_number <= 2 or is_required or not by_field as is_counted
        from {{ ref("int_goldline__paired_outcomes") }} as outcomes
        cross join {{ goldline.comparison_levels() }}
        where
            level_number <= 2
            or (is_requested and label_basis = 'audited')
            or (is_ranked and level_number = 3)
    ),

    mixes as (select * from cuts where is_counted and by_field = (field_name <> '')),

    -- Two tests with the same sole customer, class and field cover the same values.
    extents as (
        select
            {{ test }},
            {%- for name in ["customer_id", "doc_class", "field_name"] %}
                {%- set counted = "case when is_counted then " ~ name ~ " end" %}
                case
                    when min({{ counted }}) = max({{ counted }}) then min({{ counted }})
                end as sole_{{ name }},
            {%- endfor %}
            bool_and(is_counted) as is_whole_cut
        from cuts
        where field_name <> ''
        group by {{ test }}
    ),

    totals as (
        select
            {{ test }},
            bool_or(is_required) as is_required,
            {{ goldline.total("weight") }} as document_count,
            {{ goldline.total("case when new_judged + old_judged > 0 then weight end") }}
            as sampled_documents,
            {%- for side in ["new", "old"] %}
                {%- set correct = "sum(weight * " ~ side ~ "_correct)" %}
                {%- for name in ["judged", "correct"] %}
                    {{ goldline.total("weight * " ~ side ~ "_" ~ name) }} as {{ side }}_{{ name }}_count,
                {%- endfor %}
                {%- for name, trials in {
                    "accuracy": side ~ "_judged",
                    "precision": side ~ "_judged - " ~ side ~ "_missed",
                    "recall": side ~ "_correct + " ~ side ~ "_wrong + " ~ side ~ "_missed",
                }.items() %}
                    {{ goldline.ratio(correct, "sum(weight * (" ~ trials ~ "))") }} as {{ side }}_{{ name }},
                {%- endfor %}
            {%- endfor %}
            {{
                goldline.ratio(
                    "sum(weight * (new_correct + old_correct))", "sum(weight * (new_judged + old_judged))"
                )
            }} as joint_accuracy
        from mixes
        group by {{ test }}
    ),

    -- Accuracy is a ratio of sums, so each document enters by its first-order effect on the change.
    -- Its move is that effect, in values, were the runs equally good: swapping them only turns its sign.
    effects as (
        select
            {{ test }},
            weight,
            (new_correct - new_accuracy * new_judged) / nullif(new_judged_count, 0)
            - (old_correct - old_accuracy * old_judged) / nullif(old_judged_count, 0) as effect,
            new_correct - old_correct - joint_accuracy * (new_judged - old_judged) as move,
            (new_judged + old_judged) / 2 as document_size
        from mixes
        inner join totals using ({{ test }})
    ),

    spreads as (
        select
            {{ test }},
            sum(weight * effect * effect) as squared_effects,
            sum(weight * move) as net_move,
            sum(weight * abs(move)) as gross_move,
            sum(weight * move * move) as squared_moves,
            sum(weight * document_size) as total_size,
            sum(weight * document_size * document_size) as squared_sizes
        from effects
        group by {{ test }}
    ),

    minimums as (
        select doc_class, max(case when threshold is not null then min_documents end) as min_documents
        from {{ ref("int_goldline__class_targets") }}
        group by doc_class
    )

select
    totals.*,
    sole_customer_id,
    sole_doc_class,
    sole_field_name,
    is_whole_cut,
    new_accuracy - old_accuracy as delta,
    sqrt(squared_effects * sampled_documents / nullif(sampled_documents - 1, 0)) as standard_error,
    net_move,
    gross_move,
    squared_moves,
    total_size,
    squared_sizes,
    coalesce(min_documents, {{ goldline.target_defaults()["min_documents"] }}) as min_documents,
    is_ranked,
    possible_pair_count,
    significance,
    least_effect
from totals
inner join spreads using ({{ test }})
inner join {{ ref("int_goldline__run_pairs") }} as pairs using (run_id, compare_to)
left join extents using ({{ test }})
left join minimums on coalesce(sole_doc_class, cut_doc_class) = minimums.doc_class
cross join {{ ref("stg_goldline__settings") }} as settings
