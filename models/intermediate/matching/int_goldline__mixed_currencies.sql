-- 100 matches both $100 and €100, so equality alone cannot pair a list that holds both.
select truth_key, field_key
from {{ ref("int_goldline__list_values") }} as list_values
semi join
    (select * from {{ ref("int_goldline__dictionary") }} where currency is not null) as priced using (
        field_key
    )
where currency is not null
group by truth_key, field_key
having min(currency) <> max(currency)
