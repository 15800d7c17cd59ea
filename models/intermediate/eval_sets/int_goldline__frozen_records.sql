-- The frozen eval sets that some run covers. Negative keys keep them apart from today's documents,
-- profiles and fields, so that both go through the same scoring.
-- depends_on: {{ ref("int_goldline__eval_set_checks") }}
with
    keyed as (
        select
            *,
            - cast(dense_rank() over (order by eval_set, document_id) as int) as document_key,
            - cast(dense_rank() over (order by eval_set, rule_set) as int) as profile_key,
            - cast(dense_rank() over (order by eval_set, rule_set, field_name) as int) as field_key
        from {{ ref("goldline__frozen_eval_sets") }} as frozen
        semi join {{ ref("stg_goldline__runs") }} as runs using (eval_set)
    ),

    fields as (
        select
            field_key,
            is_list as is_list_field,
            min(field_key) over (partition by profile_key, is_item_column, group_name) as group_key
        from keyed
        where record_type = 'field'
    )

select keyed.*, field_type as value_type, fields.group_key, fields.is_list_field
from keyed
left join fields on keyed.field_key = fields.field_key
