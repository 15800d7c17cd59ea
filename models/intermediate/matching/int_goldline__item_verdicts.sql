-- The cells of paired items meet column by column. Every other cell is missed or spurious.
{%- set cells = ref("int_goldline__item_cells") %}
{%- set pair_columns = "trial_key, truth_key, group_key, expected_item, offered_item" %}
{%- set same_cell -%}
    offered.truth_key = expected.truth_key
    and offered.field_key = expected.field_key
    and offered.expected_item = expected.item_number
    and offered.slot = expected.slot
    and offered.copy_number = expected.copy_number
{%- endset %}
with
    pairs as (
        select {{ pair_columns }}
        from {{ ref("int_goldline__favoured_items") }}
        where is_settled
        union all
        select {{ pair_columns }}
        from {{ ref("int_goldline__solved_items") }}
    ),

    expected as (select * from {{ cells }} where trial_key = 0),

    offered as (
        select cells.*, pairs.expected_item
        from {{ cells }} as cells
        left join
            pairs
            on cells.trial_key = pairs.trial_key
            and cells.truth_key = pairs.truth_key
            and cells.group_key = pairs.group_key
            and cells.item_number = pairs.offered_item
        where cells.trial_key <> 0
    )

select
    offered.trial_key,
    offered.truth_key as document_key,
    offered.field_key,
    {{
        goldline.verdict_columns(
            "expected.", "offered.", goldline.values_match("expected.", "offered.", "fields.")
        )
    }}
from offered
inner join {{ ref("int_goldline__fields") }} as fields on offered.field_key = fields.field_key
left join expected on {{ same_cell }}

union all

select scope.run_key, expected.truth_key, expected.field_key, {{ goldline.verdict_columns("expected.") }}
from expected
inner join {{ ref("int_goldline__scope") }} as scope on expected.truth_key = scope.document_key
anti join offered on scope.run_key = offered.trial_key and {{ same_cell }}
