-- For each pair of runs, class and field ('' is the whole class): the change in accuracy, and its
-- standard error from the differences within documents.
{%- set cell = "label_basis, doc_class, field_name" %}
{%- set test = "run_id, compare_to, " ~ cell %}
{%- set counts = ["correct_count", "wrong_count", "missed_count", "spurious_count"] %}
{%- set judged = goldline.ratio_terms()["accuracy"][1] %}
with
    pairs as (select * from {{ ref("int_goldline__run_pairs") }} where obstacle is null),

    shared as (select * from {{ ref("int_goldline__shared_documents") }}),

    scored as (
        select run_id, document_id, {{ cell }}, {{ counts | join(", ") }}
        from {{ ref("int_goldline__outcome_counts") }} as counts
        inner join {{ ref("int_goldline__runs") }} as runs on counts.trial_key = runs.run_key
        inner join {{ ref("int_goldline__documents") }} as documents using (document_key)
        inner join {{ ref("int_goldline__fields") }} as fields using (field_key)
        union all
        select run_id, document_id, label_basis, doc_class, '', {{ counts | join(", ") }}
        from {{ ref("goldline__document_accuracy") }}
    ),

    sides as (
        select pairs.run_id, pairs.compare_to, shared.run_id as scored_run_id, shared.document_id
        from pairs
        inner join shared on pairs.run_id = shared.run_id and pairs.compare_to = shared.partner_run_id
        union all
        select pairs.run_id, pairs.compare_to, shared.run_id, shared.document_id
        from pairs
        inner join shared on pairs.compare_to = shared.run_id and pairs.run_id = shared.partner_run_id
    ),

    documents as (
        select
            sides.run_id,
            sides.compare_to,
            {{ cell }}
            {%- for side, run in [("new", "sides.run_id"), ("old", "sides.compare_to")] %}
                {%- for name, expression in [
                    ("judged", judged),
                    ("correct", "correct_count"),
                    ("wrong", "wrong_count"),
                    ("missed", "missed_count"),
                ] %}
                    ,
                    {{ goldline.total("case when scored_run_id = " ~ run ~ " then " ~ expression ~ " end") }}
                    as {{ side }}_{{ name }}
                {%- endfor %}
            {%- endfor %}
        from sides
        inner join scored on sides.scored_run_id = scored.run_id and sides.document_id = scored.document_id
        group by sides.run_id, sides.compare_to, {{ cell }}, sides.document_id
    ),

    totals as (
        select
            {{ test }},
            count(*) as document_count,
            count(case when new_judged + old_judged > 0 then 1 end) as sampled_documents
            {%- for side in ["new", "old"] %}
                {%- for name in ["judged", "correct", "wrong", "missed"] %}
                    , {{ goldline.total(side ~ "_" ~ name) }} as {{ side }}_{{ name }}_count
                {%- endfor %},
                {{ goldline.ratio("sum(" ~ side ~ "_correct)", "sum(" ~ side ~ "_judged)") }}
                as {{ side }}_accuracy
            {%- endfor %}
        from documents
        group by {{ test }}
    ),

    -- Accuracy is a ratio of sums, so each document enters by its first-order effect on the change.
    spreads as (
        select
            {{ test }},
            sum(
                power(
                    (new_correct - new_accuracy * new_judged) / nullif(new_judged_count, 0)
                    - (old_correct - old_accuracy * old_judged) / nullif(old_judged_count, 0),
                    2
                )
            ) as squared_effects
        from documents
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
