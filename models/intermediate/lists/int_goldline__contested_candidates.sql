{{ config(materialized="goldline_view") }}

{%- set contest = "trial_key, document_key, group_key" %}
with
    sizes as (
        select {{ contest }}, is_nested, sum(candidate_count) as candidate_count
        from {{ ref("int_goldline__favoured_items") }}
        where not is_settled
        group by {{ contest }}, is_nested
    ),

    contests as (
        select
            *,
            floor(
                sum(candidate_count) over (order by {{ contest }} rows unbounded preceding) / 2000000
            ) as batch_number
        from sizes
    )

select
    {{ contest }},
    batch_number,
    expected_item,
    correct_count,
    paired_count,
    array_agg(offered_item) as offered_items,
    cast(null as string) as item_path
from {{ ref("int_goldline__item_candidates") }} as candidates
inner join contests using ({{ contest }})
group by {{ contest }}, batch_number, expected_item, correct_count, paired_count

union all

select
    {{ contest }},
    batch_number,
    case when is_expected then item_number else 0 end,
    0,
    0,
    array_agg(distinct item_number),
    item_path
from {{ ref("int_goldline__item_cells") }} as cells
inner join contests using ({{ contest }})
where is_nested and item_path is not null
group by {{ contest }}, batch_number, is_expected, item_number, item_path
