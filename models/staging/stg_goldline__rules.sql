with landed as ({{ goldline.input_table("rules") }})

select {{ goldline.read_id("rule_id") }} as rule_id, min({{ goldline.read_name("rule_name") }}) as rule_name
from landed
group by 1
