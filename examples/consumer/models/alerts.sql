-- Shares its name with one of Goldline's marts, and uses Goldline's matching on its own pairs.
with
    pairs as (
        select
            1 as pair_id,
            '1500000' as expected_value,
            'USD 1.5 million' as extracted_value,
            'number' as field_type,
            null as match_rule,
            null as tolerance,
            null as date_order,
            null as decimal_mark
    )

select pair_id, outcome, reason
from ({{ goldline.match_values("pairs", keep=["pair_id"]) }}) as judged
