{%- set columns = "field_key, group_key, profile_key, field_name, field_type, match_rule, tolerance, is_required, is_list, date_order, decimal_mark, has_alternatives, is_specified, is_item_column, group_name, word_set, aliases" %}
{%- set labelled = ref("int_goldline__label_fields") %}
with
    -- "distinct" keeps the planner from joining all extractions to the scope before it is narrowed.
    open_scope as (
        select distinct run_id, document_id, profile_key
        from {{ ref("int_goldline__scope") }} as scope
        anti join
            (
                select profile_key
                from {{ labelled }}
                group by profile_key
                having bool_or(is_specified) and not bool_or(field_name = '*')
            ) as specified using (profile_key)
    ),

    extracted_only as (
        select
            profile_key,
            field_name,
            case when count(span_start + span_end) > 0 then 'entity' else 'auto' end as field_type,
            count(span_start + span_end) + count(item_id) > 0 as is_list
        from {{ ref("stg_goldline__extractions") }} as extractions
        inner join open_scope using (run_id, document_id)
        anti join
            (
                select profile_key, given_name as field_name
                from {{ goldline.under_each_name(labelled) }} as names
            ) as labelled using (profile_key, field_name)
        where field_name is not null
        group by profile_key, field_name
    ),

    keyed as (
        select *, cast(last_key + row_number() over (order by profile_key, field_name) as int) as field_key
        from extracted_only
        left join
            (select profile_key, is_required from {{ labelled }} where field_name = '*') as rest using (
                profile_key
            )
        cross join (select count(*) as last_key from {{ labelled }}) as labelled
        left join
            (
                select distinct profile_key, word_set
                from {{ ref("int_goldline__frozen_records") }}
                where record_type = 'document'
            ) as frozen using (profile_key)
    )

select {{ columns }}, not is_list as can_be_absent
from {{ labelled }}
where field_name <> '*'

union all

select
    field_key,
    field_key,
    profile_key,
    field_name,
    field_type,
    {{ goldline.default_match_rule("field_type") }},
    null,
    coalesce(is_required, true),
    is_list,
    null,
    '.',
    false,
    false,
    false,
    field_name,
    coalesce(word_set, ''),
    null,
    false
from keyed
