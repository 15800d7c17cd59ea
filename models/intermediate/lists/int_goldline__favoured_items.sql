{{ config(meta={"empty_without": ["int_goldline__item_candidates"]}) }}

{%- set contest = "trial_key, document_key, group_key" %}
with
    favourites as (
        select
            {{ contest }},
            expected_item,
            count(*) as candidate_count,
            max_by(
                offered_item,
                (cast(correct_count as bigint) * 1000000 + paired_count) * 10000000 - offered_item
            ) as offered_item
        from {{ ref("int_goldline__item_candidates") }}
        group by {{ contest }}, expected_item
    ),

    -- Rows inside other rows pair only where their holders do, which takes the solver.
    nested as (
        select distinct {{ contest }}, true as has_paths
        from {{ ref("int_goldline__item_cells") }}
        where is_expected and item_path like '%]%]'
    ),

    contests as (
        select
            {{ contest }},
            count(has_paths) > 0 as is_nested,
            count(*) = count(distinct offered_item) as is_distinct
        from favourites
        left join nested using ({{ contest }})
        group by {{ contest }}
    )

select
    {{ contest }},
    expected_item,
    offered_item,
    candidate_count,
    is_nested,
    is_distinct and not is_nested as is_settled
from favourites
inner join contests using ({{ contest }})
