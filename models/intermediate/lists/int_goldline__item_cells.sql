{{
    config(
        meta={
            "empty_without": [
                "int_goldline__fields where is_list and (is_item_column or tolerance is not null or field_type <> 'entity')"
            ]
        }
    )
}}

{%- set side = "trial_key, document_key, group_key, is_expected" %}
with
    searched as (
        select list_values.*, fields.field_name, case when fields.is_item_column then item_id end as row_id
        from {{ ref("int_goldline__list_values") }} as list_values
        inner join {{ ref("int_goldline__fields") }} as fields on list_values.field_key = fields.field_key
        where is_searched
    ),

    cells as (
        select *, 'row ' || row_id as item
        from searched
        where row_id is not null
        union all
        select
            *,
            'value ' || cast(
                row_number() over (
                    partition by {{ side }} order by field_name, {{ goldline.most_confident_first() }}
                ) as string
            )
        from searched
        where row_id is null
    ),

    -- Items are numbered by confidence and content, never by row order.
    item_contents as (
        select
            {{ side }},
            item,
            coalesce(sum(cast(confidence as decimal(18, 12))), 0) as confidence,
            {{
                goldline.sorted_join(
                    "concat_ws(chr(31), field_name, parsed_value, value, span_start, span_end, cast(confidence * 1e12 as decimal(13, 0)), rule_id)",
                    "chr(30)",
                )
            }}
            as content
        from cells
        group by {{ side }}, item
    ),

    items as (
        select
            {{ side }},
            item,
            cast(
                row_number() over (partition by {{ side }} order by confidence desc, content, item) as int
            ) as item_number
        from item_contents
    ),

    -- A column that the labels repeat within an item is a small list, and pairs by equality.
    repeated_columns as (
        select trial_key, document_key, field_key, bool_or(is_expected) as is_listed
        from
            (
                select trial_key, document_key, field_key, is_expected
                from cells
                group by trial_key, document_key, field_key, is_expected, item
                having count(*) > 1
            ) as repeats
        group by trial_key, document_key, field_key
    ),

    slotted as (
        select
            cells.*,
            item_number,
            is_listed,
            case when row_id like '%]' then row_id end as item_path,
            case when is_listed then parsed_value else '' end as slot
        from cells
        inner join items using ({{ side }}, item)
        left join repeated_columns using (trial_key, document_key, field_key)
    )

    {%- set columns = (
        side
        ~ ", item_number, field_key, slot, item_path, confidence, rule_id, "
        ~ goldline.read_columns("slotted")
    ) %}
select {{ columns }}, 1 as copy_number
from slotted
where is_listed is null

union all

select
    {{ columns }},
    cast(
        row_number() over (
            partition by {{ side }}, item_number, field_key, slot
            order by {{ goldline.most_confident_first() }}
        ) as int
    )
from slotted
where is_listed is not null
