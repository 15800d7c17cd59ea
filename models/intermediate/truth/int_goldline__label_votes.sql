-- The vote on each contested field, as the labels stand today.
with
    current_labels as (select * from {{ ref("int_goldline__contested_labels") }} where is_current),

    readers as (select * from {{ ref("int_goldline__readings") }} where is_complete)

select *
from ({{ goldline.count_votes("current_labels", "readers") }}) as votes
