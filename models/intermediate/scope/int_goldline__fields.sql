-- Every scored field: today's, the frozen ones, and those that only extractions name in a class
-- without specs.
{%- set columns = "field_key, group_key, profile_key, field_name, field_type, match_rule, is_required, is_list,     date_order, decimal_mark, is_specified, is_item_column, group_name" %}
with
    labelled_fields as (
        select {{ columns }}, tolerance, has_alternatives
        from {{ ref("int_goldline__label_fields") }}
        union all
        select {{ columns }}, cast(tolerance as decimal(24, 12)), coalesce(value = 'has_alternatives', false)
        from {{ ref("int_goldline__frozen_records") }}
        where record_type = 'field'
    ),

    -- "distinct" keeps the planner from joining all extractions to the scope before it is narrowed.
    open_scope as (
        select distinct run_id, document_id, profile_key
        from {{ ref("int_goldline__scope") }} as scope
        anti join (select * from labelled_fields where is_specified) as specified using (profile_key)
    ),

    extracted_only as (
        select
            cast(1000000000 + row_number() over (order by profile_key, field_name) as int) as field_key,
            profile_key,
            field_name,
            case when count(span_start + span_end) > 0 then 'entity' else 'string' end as field_type,
            count(span_start + span_end) + count(item_id) > 0 as is_list
        from {{ ref("stg_goldline__extractions") }} as extractions
        inner join open_scope using (run_id, document_id)
        anti join labelled_fields using (profile_key, field_name)
        where field_name is not null
        group by profile_key, field_name
    ),

    fields as (
        select *, true as is_labelled
        from labelled_fields
        union all
        select
            field_key,
            field_key,
            profile_key,
            field_name,
            field_type,
            {{ goldline.default_match_rule("field_type") }},
            true,
            is_list,
            null,
            '.',
            false,
            false,
            field_name,
            null,
            false,
            false
        from extracted_only
    )

select
    *,
    is_labelled and not is_list as can_be_absent,
    is_list and not is_item_column and tolerance is null as is_equality_list,
    field_type = 'entity' and match_rule = 'exact' as compares_offsets
from fields
