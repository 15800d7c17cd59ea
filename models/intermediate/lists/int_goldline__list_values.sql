{{ config(materialized=goldline.normalizing_view_kind()) }}

{%- set dictionary = ref("int_goldline__dictionary") %}
with
    -- Equality cannot pair these: 100 matches both $100 and €100, a typed 5 both "5" and "5.0",
    -- and the year 58 both 1958 and 2058.
    mixed_fields as (
        select field_key
        from {{ dictionary }}
        group by field_key
        having
            min(currency) <> max(currency)
            or bool_or(is_typed and figure is not null)
            or bool_or(has_short_year)
    ),

    read_values as (
        select
            given.*,
            fields.group_key,
            fields.is_item_column
            or fields.tolerance is not null
            or fields.match_rule in ('auto', 'contains')
            or mixed_fields.field_key is not null as is_searched,
            fields.field_type = 'entity' and fields.match_rule = 'exact' as compares_offsets,
            {{ goldline.as_columns(goldline.reading("given.value", "given.value_type")) }}
        from {{ ref("int_goldline__trial_values") }} as given
        inner join {{ ref("int_goldline__fields") }} as fields on given.field_key = fields.field_key
        left join
            mixed_fields on fields.field_key = mixed_fields.field_key
            {{ goldline.join_entry(dictionary, "given.value", "given.value_type") }}
        where given.is_list
    )

select
    *,
    case
        when compares_offsets
        then concat_ws(' ', coalesce(span_start, -1), coalesce(span_end, -1), parsed_value)
        else coalesce(bare_text, parsed_value)
    end as compared_text
from read_values
where parsed_value is not null
