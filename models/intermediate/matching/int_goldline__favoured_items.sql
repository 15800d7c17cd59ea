-- Each labelled item's best candidate: most correct values, most paired cells, lowest number. Where
-- no two items of a group favour the same one, no pairing can be better and the group is settled.
{%- set contest = "trial_key, truth_key, group_key" %}
with
    favourites as (
        select
            {{ contest }},
            expected_item,
            max_by(
                offered_item,
                (cast(correct_count as bigint) * 1000000 + paired_count) * 10000000 - offered_item
            ) as offered_item
        from {{ ref("int_goldline__item_candidates") }}
        group by {{ contest }}, expected_item
    ),

    contests as (
        select {{ contest }}, count(*) = count(distinct offered_item) as is_settled
        from favourites
        group by {{ contest }}
    )

select {{ contest }}, expected_item, offered_item, is_settled
from favourites
inner join contests using ({{ contest }})
