{{ config(meta={"empty_without": ["int_goldline__item_cells"]}) }}

-- The cells of paired items meet column by column. Every other cell is missed or spurious.
{%- set cells = ref("int_goldline__item_cells") %}
{%- set contest = "trial_key, document_key, group_key" %}
with
    pairs as (
        select {{ contest }}, expected_item, offered_item as item_number
        from {{ ref("int_goldline__favoured_items") }}
        where is_settled
        union all
        select {{ contest }}, expected_item, offered_item
        from {{ ref("int_goldline__solved_items") }}
    ),

    expected as (select *, item_number as expected_item from {{ cells }} where is_expected),

    offered as (
        select cells.*, pairs.expected_item
        from {{ cells }} as cells
        left join pairs using ({{ contest }}, item_number)
        where not is_expected
    )

select
    cast(coalesce(expected.trial_key, offered.trial_key) as int) as trial_key,
    cast(coalesce(expected.document_key, offered.document_key) as int) as document_key,
    fields.field_key,
    {{
        goldline.error_kind(
            "expected", "offered", "fields", goldline.values_match("expected", "offered", "fields")
        )
    }} as error_kind,
    expected.parsed_value as expected_parsed,
    offered.parsed_value as extracted_parsed,
    {{ goldline.pair_columns("expected", "offered") }}
from offered
full join expected using (trial_key, document_key, field_key, expected_item, slot, copy_number)
inner join
    {{ ref("int_goldline__fields") }} as fields
    on coalesce(expected.field_key, offered.field_key) = fields.field_key
