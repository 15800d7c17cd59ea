{{ config(meta={"empty_without": ["int_goldline__item_cells"]}) }}

-- depends_on: {{ ref("int_goldline__pairing_checks") }}
{%- set cells = ref("int_goldline__item_cells") %}
with
    compared as (
        select
            offered.trial_key,
            offered.document_key,
            offered.group_key,
            expected.item_number as expected_item,
            offered.item_number as offered_item,
            {{ goldline.values_match("expected", "offered", "fields") }} as is_match
        from {{ cells }} as offered
        inner join
            {{ cells }} as expected
            on offered.trial_key = expected.trial_key
            and offered.document_key = expected.document_key
            and offered.field_key = expected.field_key
            and offered.slot = expected.slot
            and offered.copy_number = expected.copy_number
        inner join {{ ref("int_goldline__fields") }} as fields on offered.field_key = fields.field_key
        where expected.is_expected and not offered.is_expected
    )

select
    trial_key,
    document_key,
    group_key,
    expected_item,
    offered_item,
    cast(count(case when is_match then 1 end) as int) as correct_count,
    cast(count(*) as int) as paired_count
from compared
group by trial_key, document_key, group_key, expected_item, offered_item
having count(case when is_match then 1 end) > 0
