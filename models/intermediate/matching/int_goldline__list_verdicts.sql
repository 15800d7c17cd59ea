-- The verdicts on lists, entities and line items, for every trial. Only runs have `missed` rows.
select *
from {{ ref("int_goldline__equality_verdicts") }}
union all
select *
from {{ ref("int_goldline__item_verdicts") }}
