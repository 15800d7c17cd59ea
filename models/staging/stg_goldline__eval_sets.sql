with landed as ({{ goldline.input_table("eval_sets") }})

select distinct
    {{ goldline.read_name("eval_set") }} as eval_set, {{ goldline.read_id("document_id") }} as document_id
from landed
