-- For each pair of runs, class and field ('' is the whole class): the change in accuracy, and its
-- standard error from the differences within documents.
{%- set test = "run_id, compare_to, label_basis, doc_class, field_name" %}
{%- set terms = {
    "judged": goldline.ratio_terms()["accuracy"][1],
    "correct": "correct_count",
    "wrong": "wrong_count",
    "missed": "missed_count",
} %}
with
    pairs as (
        select run_id, compare_to, cast(row_number() over (order by run_id, compare_to) as int) as pair_key
        from {{ ref("int_goldline__run_pairs") }}
        where obstacle is null
    ),

    shared as (select * from {{ ref("int_goldline__shared_documents") }}),

    sides as (
        select pair_key, run_key as trial_key, document_key, true as is_new
        from pairs
        inner join shared on pairs.run_id = shared.run_id and pairs.compare_to = shared.partner_run_id
        union all
        select pair_key, run_key, document_key, false
        from pairs
        inner join shared on pairs.compare_to = shared.run_id and pairs.run_id = shared.partner_run_id
    ),

    {%- set sums -%}
        {%- for side, condition in [("new", "is_new"), ("old", "not is_new")] %}
            {%- for name, term in terms.items() %}
                , {{ goldline.total("case when " ~ condition ~ " then " ~ term ~ " end") }} as {{ side }}_{{ name }}
            {%- endfor %}
        {%- endfor %}
    {%- endset %}
    cells as (
        select pair_key, document_key, field_key {{ sums }}
        from sides
        inner join {{ ref("int_goldline__outcome_counts") }} as counts using (trial_key, document_key)
        group by pair_key, document_key, field_key
        union all
        select pair_key, document_key, null {{ sums }}
        from sides
        left join {{ ref("int_goldline__outcome_counts") }} as counts using (trial_key, document_key)
        group by pair_key, document_key
    ),

    -- Most documents have one of a few mixes of outcomes.
    mixes as (
        select
            run_id,
            compare_to,
            label_basis,
            doc_class,
            coalesce(field_name, '') as field_name,
            {%- for side in ["new", "old"] %}
                {%- for name in terms %} {{ side }}_{{ name }}, {%- endfor %}
            {%- endfor %}
            count(*) as weight
        from cells
        inner join pairs using (pair_key)
        inner join {{ ref("int_goldline__documents") }} as documents using (document_key)
        left join {{ ref("int_goldline__fields") }} as fields using (field_key)
        group by all
    ),

    totals as (
        select
            {{ test }},
            {{ goldline.total("weight") }} as document_count,
            {{ goldline.total("case when new_judged + old_judged > 0 then weight end") }} as sampled_documents
            {%- for side in ["new", "old"] %}
                {%- for name in terms %}
                    , {{ goldline.total("weight * " ~ side ~ "_" ~ name) }} as {{ side }}_{{ name }}_count
                {%- endfor %},
                {{
                    goldline.ratio(
                        "sum(weight * " ~ side ~ "_correct)", "sum(weight * " ~ side ~ "_judged)"
                    )
                }} as {{ side }}_accuracy
            {%- endfor %}
        from mixes
        group by {{ test }}
    ),

    -- Accuracy is a ratio of sums, so each document enters by its first-order effect on the change.
    spreads as (
        select
            {{ test }},
            sum(
                weight * power(
                    (new_correct - new_accuracy * new_judged) / nullif(new_judged_count, 0)
                    - (old_correct - old_accuracy * old_judged) / nullif(old_judged_count, 0),
                    2
                )
            ) as squared_effects
        from mixes
        inner join totals using ({{ test }})
        group by {{ test }}
    ),

    minimums as (
        select doc_class, max(case when threshold is not null then min_documents end) as min_documents
        from {{ ref("int_goldline__class_targets") }}
        group by doc_class
    )

select
    totals.*,
    new_accuracy - old_accuracy as delta,
    sqrt(squared_effects * sampled_documents / nullif(sampled_documents - 1, 0)) as standard_error,
    coalesce(min_documents, {{ goldline.target_defaults()["min_documents"] }}) as min_documents,
    significance,
    least_effect
from totals
inner join spreads using ({{ test }})
left join minimums using (doc_class)
cross join {{ ref("stg_goldline__settings") }} as settings
