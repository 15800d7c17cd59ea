with
    landed as ({{ goldline.input_table("runs") }}),

    typed as (select *, {{ goldline.read_flag("is_baseline") }} as read_is_baseline from landed)

select distinct
    {{ goldline.read_name("run_id") }} as run_id,
    {{ goldline.read_name("model_version") }} as model_version,
    {{ goldline.read_name("eval_set") }} as eval_set,
    {{ goldline.read_name("compare_to") }} as compare_to,
    coalesce(read_is_baseline, false) as is_baseline,
    {{ goldline.first_unreadable(["is_baseline"]) }} as unreadable
from typed
