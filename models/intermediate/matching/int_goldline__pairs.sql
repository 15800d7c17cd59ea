{{
    config(
        meta={
            "empty_without": ["int_goldline__fields where not is_list"],
            "null_without": goldline.optional_details(),
        }
    )
}}

{%- set values = ref("int_goldline__trial_values") %}
{%- set offered = "(select * from " ~ values ~ " where not is_expected and not is_list)" %}
{%- set cell = "trial_key, document_key, field_key" %}
with
    crowded as (
        {{ goldline.repeated_fields(offered, "trial_key, document_key", "field_key") }}
        union
        select {{ cell }}
        from {{ values }}
        where is_expected and alternative_number > 1
    ),

    absent as (
        select distinct field_key as absent_key, value
        from {{ ref("int_goldline__label_texts") }}
        where could_be_absent
    ),

    pairs as (
        select
            {{ cell }},
            expected.alternative_number,
            expected.value_type as expected_value_type,
            offered.value_type as extracted_value_type,
            {{ goldline.pair_columns("expected", "offered") }},
            offered.extracted_at
        from {{ offered }} as offered
        full join
            (select * from {{ values }} where is_expected and not is_list) as expected using ({{ cell }})
    ),

    compared as (
        select
            pairs.*,
            crowded.field_key is not null as is_crowded,
            coalesce(expected_value = extracted_value, false)
            and (expected_value_type is null) = (extracted_value_type is null)
            and absent_key is null
            and crowded.field_key is null as is_identical
        from pairs
        left join crowded using ({{ cell }})
        left join absent on pairs.field_key = absent_key and pairs.expected_value = absent.value
    )

select
    {{ cell }},
    is_identical,
    is_crowded,
    alternative_number,
    expected_value,
    case when not is_identical then extracted_value end as extracted_value,
    {%- for name in ["value_type", "item_id", "span_start", "span_end"] %}
        expected_{{ name }}, extracted_{{ name }},
    {%- endfor %}
    confidence,
    rule_id,
    extracted_at
from compared
