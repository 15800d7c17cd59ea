{{
    config(
        meta={
            "empty_without": [
                "int_goldline__fields where is_list and not is_item_column and tolerance is null"
            ],
            "null_without": goldline.optional_details(),
        }
    )
}}

{%- set identity = "trial_key, document_key, field_key, compared_text" %}
{%- set identity_hash = goldline.quick_hash([identity]) %}
with
    {%- for side, is_expected in [("expected", "is_expected"), ("offered", "not is_expected")] %}
        {%- set values = (
            "(select * from "
            ~ ref("int_goldline__list_values")
            ~ " where not is_searched and "
            ~ is_expected
            ~ ") as list_values"
        ) %}
        -- Only values that occur more than once need the sort.
        {{ side }}_repeats as ({{ goldline.suspect_hashes(identity_hash, values) }}),

        {{ side }} as (
            select *, cast(1 as bigint) as copy_number
            from {{ values }}
            anti join {{ side }}_repeats on {{ identity_hash }} = suspect_hash
            union all
            select
                *,
                row_number() over (partition by {{ identity }} order by {{ goldline.most_confident_first() }})
            from {{ values }}
            semi join {{ side }}_repeats on {{ identity_hash }} = suspect_hash
        ){{ "," if not loop.last }}
    {%- endfor %}

select
    trial_key,
    document_key,
    field_key,
    case
        when expected.value is null then 'not_in_document' when offered.value is null then 'not_extracted'
    end as error_kind,
    expected.value_type is not null as is_typed,
    case when expected.value is distinct from offered.value then expected.parsed_value end as expected_parsed,
    case when expected.value is distinct from offered.value then offered.parsed_value end as extracted_parsed,
    {{ goldline.pair_columns("expected", "offered") }}
from offered
full join expected using ({{ identity }}, copy_number)
