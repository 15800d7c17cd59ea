{{ config(materialized="goldline_view") }}

-- What the solver chooses among. Equally good offers share a row, which takes four bytes a candidate.
-- In nested groups, further rows give each item's path: an id such as "orders[0]lines[2]".
{%- set contest = "trial_key, truth_key, group_key" %}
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
    contests.trial_key,
    truth_key,
    group_key,
    batch_number,
    case when cells.trial_key = 0 then item_number else 0 end,
    0,
    0,
    array_agg(distinct item_number),
    item_path
from {{ ref("int_goldline__item_cells") }} as cells
inner join contests using (truth_key, group_key)
where is_nested and item_path is not null and cells.trial_key in (0, contests.trial_key)
group by contests.trial_key, truth_key, group_key, batch_number, cells.trial_key, item_number, item_path
