{{ config(materialized="goldline_view") }}

select candidates.*
from {{ ref("int_goldline__item_candidates") }} as candidates
semi join
    (select * from {{ ref("int_goldline__favoured_items") }} where not is_settled) as contested using (
        trial_key, truth_key, group_key
    )
