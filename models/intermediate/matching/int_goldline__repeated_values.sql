-- What stands in each single-valued field that a run answered more than once.
with suspects as (select * from {{ ref("int_goldline__deliveries") }} where row_count > field_count)

select *
from ({{ goldline.rank_repeats(ref("int_goldline__judged_extractions"), "suspects") }}) as repeats
