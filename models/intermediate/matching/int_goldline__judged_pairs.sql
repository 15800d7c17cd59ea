{{
    config(
        meta={
            "empty_without": ["int_goldline__pairs where not is_identical"],
            "null_without": goldline.optional_details(),
        }
    )
}}

{%- set dictionary = ref("int_goldline__dictionary") %}
with
    both_read as (
        select
            pairs.*,
            fields.field_type,
            fields.match_rule,
            fields.tolerance,
            fields.can_be_absent,
            {{
                goldline.as_struct(
                    goldline.reading("expected_value", "expected_value_type", "expected_entry")
                )
            }} as expected,
            {{
                goldline.as_struct(
                    goldline.reading("extracted_value", "extracted_value_type", "offered_entry")
                )
            }} as offered
        from {{ ref("int_goldline__pairs") }} as pairs
        inner join
            {{ ref("int_goldline__fields") }} as fields on pairs.field_key = fields.field_key
            {{ goldline.join_entry(dictionary, "expected_value", "expected_value_type", "expected_entry") }}
            {{ goldline.join_entry(dictionary, "extracted_value", "extracted_value_type", "offered_entry") }}
        where not is_identical
    ),

    matched as (
        select
            *, {{ goldline.values_match("expected", "offered", "both_read", has_offsets=false) }} as is_match
        from both_read
    )

select
    trial_key,
    document_key,
    field_key,
    {{ goldline.error_kind("expected", "offered", "matched", "is_match") }} as error_kind,
    can_be_absent and expected.parsed_value is null as is_labelled_absent,
    expected.parsed_value as expected_parsed,
    offered.parsed_value as extracted_parsed,
    {{ goldline.pair_columns() }},
    is_crowded,
    alternative_number,
    extracted_at
from matched
