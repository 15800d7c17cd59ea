{%- set class = "customer_id, doc_class" %}
{%- set day = class ~ ", sample_date" %}
{#- A longer drop-down is of no use, and each open document would carry it. #}
{%- set most_choices = 500 %}
with
    waiting as (select * from {{ ref("int_goldline__audit_readings") }} where open_reading_count > 0),

    days as (select distinct {{ day }} from waiting),

    periods as (
        {{
            goldline.contract_periods(
                ref("stg_goldline__field_specs"),
                "(select distinct " ~ class ~ " from days)",
                "field_name",
                ["field_type", "match_rule", "is_list", "aliases"],
            )
        }}
    ),

    specs as (
        select periods.*, sample_date
        from days
        inner join periods using ({{ class }})
        where {{ goldline.is_in_force("sample_date") }}
    ),

    -- Names are pooled over the class, so that a form does not show what the model found in one document.
    sightings as (
        select
            doc_class,
            field_name,
            count(item_id) + count(span_start) > 0 as is_list,
            count(span_start) > 0 as has_offsets,
            case
                when count(item_id) > 0 and field_name like '%.%' then {{ goldline.item_group() }}
            end as item_group
        from {{ ref("stg_goldline__extractions") }} as extractions
        inner join waiting using (document_id)
        where run_id = 'production' and field_name is not null
        group by doc_class, field_name
        union all
        select
            doc_class,
            field_name,
            is_list,
            field_type = 'entity',
            case when is_item_column then group_name end
        from {{ ref("int_goldline__label_fields") }}
        where not is_frozen and field_name <> '*'
    ),

    seen as (
        select
            doc_class,
            field_name,
            bool_or(is_list) as is_list,
            bool_or(has_offsets) as has_offsets,
            max(item_group) as item_group
        from sightings
        group by doc_class, field_name
    ),

    fields as (
        select
            {{ day }},
            field_name,
            field_type,
            field_type = 'entity' and match_rule = 'exact' as needs_offsets,
            specs.is_list,
            coalesce(
                item_group,
                case
                    when specs.is_list and field_name like '%.%' and seen.is_list is null
                    then split_part(field_name, '.', 1)
                end
            ) as item_group
        from specs
        left join seen using (doc_class, field_name)
        where field_name <> '*'
        union all
        select
            {{ day }},
            field_name,
            case when has_offsets then 'entity' else 'auto' end,
            false,
            is_list,
            item_group
        from
            (
                select distinct {{ day }}
                from days
                left join specs using ({{ day }})
                where coalesce(field_name, '*') = '*'
            ) as open_days
        inner join seen using (doc_class)
        anti join
            (
                select {{ day }}, given_name as field_name
                from {{ goldline.under_each_name("specs") }} as names
            ) as specified using ({{ day }}, field_name)
    ),

    terms as (
        select classes.doc_class, field_name, min(canonical_value) as choice
        from (select distinct doc_class from days) as classes
        inner join
            {{ ref("stg_goldline__taxonomy") }} as taxonomy
            on coalesce(taxonomy.doc_class, classes.doc_class) = classes.doc_class
        group by classes.doc_class, field_name, canonical_term
    ),

    choices as (
        select
            doc_class,
            field_name,
            {{ goldline.sorted_join(goldline.json_string("choice"), "','") }} as choices
        from terms
        group by doc_class, field_name
        having count(*) <= {{ most_choices }}
    ),

    described as (
        select
            {{ day }},
            '{"name":'
            || {{ goldline.json_string("field_name") }}
            || ',"type":'
            || {{ goldline.json_string("field_type") }}
            || ',"needs_offsets":'
            || cast(needs_offsets as string)
            || ',"is_list":'
            || cast(is_list as string)
            || ',"item_group":'
            || coalesce(
                case when field_type <> 'entity' then {{ goldline.json_string("item_group") }} end, 'null'
            )
            || ',"choices":['
            || coalesce(choices, '')
            || ']}' as field
        from fields
        left join choices using (doc_class, field_name)
    )

select {{ day }}, '[' || {{ goldline.sorted_join("field", "','") }} || ']' as fields
from described
group by {{ day }}
