-- The values that need a search to pair, as cells of numbered items. A list value under a tolerance
-- is an item of one cell. Items are numbered by confidence and content, never by row order.
{%- set side = "trial_key, truth_key, group_key" %}
with
    searched as (
        select list_values.*, fields.field_name, case when fields.is_item_column then item_id end as row_id
        from {{ ref("int_goldline__list_values") }} as list_values
        inner join {{ ref("int_goldline__fields") }} as fields on list_values.field_key = fields.field_key
        left join
            {{ ref("int_goldline__mixed_currencies") }} as mixed
            on list_values.truth_key = mixed.truth_key
            and list_values.field_key = mixed.field_key
        where
            (not fields.is_equality_list or fields.field_type = 'number')
            and (not fields.is_equality_list or mixed.truth_key is not null)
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
            as content,
            count(*) > {{ goldline.least_field_count() }} as may_repeat_a_column
        from cells
        group by {{ side }}, item
    ),

    items as (
        select
            {{ side }},
            item,
            may_repeat_a_column,
            cast(
                row_number() over (partition by {{ side }} order by confidence desc, content, item) as int
            ) as item_number
        from item_contents
    ),

    numbered as (
        select cells.*, item_number, may_repeat_a_column from cells inner join items using ({{ side }}, item)
    ),

    -- A column that the labels repeat within an item is a small list, and pairs by equality.
    listed_columns as (
        select distinct truth_key, field_key, true as is_listed
        from numbered
        where trial_key = 0 and may_repeat_a_column
        group by truth_key, field_key, item_number
        having count(*) > 1
    ),

    slotted as (
        select
            numbered.*,
            case when row_id like '%]' then row_id end as item_path,
            case when is_listed then parsed_value else '' end as slot
        from numbered
        left join listed_columns using (truth_key, field_key)
    )

    {%- set columns = (
        side
        ~ ", item_number, field_key, slot, item_path, confidence, rule_id, "
        ~ goldline.value_columns("slotted")
    ) %}
select {{ columns }}, 1 as copy_number
from slotted
where not may_repeat_a_column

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
where may_repeat_a_column
