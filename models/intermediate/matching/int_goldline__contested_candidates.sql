{{ config(materialized="goldline_view") }}

-- The candidates that the solver chooses among. A path is an item id such as "orders[0]lines[2]".
with
    paths as (
        select distinct trial_key, truth_key, group_key, item_number, item_path
        from {{ ref("int_goldline__item_cells") }}
        where item_path is not null
    )

select candidates.*, expected.item_path as expected_path, offered.item_path as offered_path
from {{ ref("int_goldline__item_candidates") }} as candidates
semi join
    (select * from {{ ref("int_goldline__favoured_items") }} where not is_settled) as contested using (
        trial_key, truth_key, group_key
    )
{%- for side, trial_key in [("expected", "0"), ("offered", "candidates.trial_key")] %}
    left join
        paths as {{ side }}
        on {{ side }}.trial_key = {{ trial_key }}
        and {{ side }}.truth_key = candidates.truth_key
        and {{ side }}.group_key = candidates.group_key
        and {{ side }}.item_number = candidates.{{ side }}_item
{%- endfor %}
