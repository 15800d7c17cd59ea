{{ config(meta={"empty_without": ["stg_goldline__frozen_eval_sets"]}) }}

select
    *,
    case when record_type = 'label' then field_type end as value_type,
    cast(dense_rank() over (order by eval_set, document_id) as int) as document_key,
    cast(dense_rank() over (order by eval_set, rule_set) as int) as profile_key,
    -- Format 1 kept no word lists, and reads with today's.
    case when format_version = 1 then '' else eval_set end as word_set
from {{ ref("stg_goldline__frozen_eval_sets") }} as frozen
semi join {{ ref("stg_goldline__runs") }} as runs using (eval_set)
where is_in_force
