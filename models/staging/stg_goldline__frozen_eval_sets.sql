with landed as ({{ goldline.input_table("frozen_eval_sets") }})

select
    cast(eval_set as string) as eval_set,
    cast(fingerprint as string) as fingerprint,
    try_cast(frozen_date as date) as frozen_date,
    try_cast(format_version as int) as format_version
    {%- for name, type in goldline.eval_set_columns().items() %}
        , try_cast({{ name }} as {{ type }}) as {{ name }}
    {%- endfor %}
from landed
