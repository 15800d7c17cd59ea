{{ config(materialized="goldline_view") }}

{%- set cell = "trial_key, document_key, field_key" %}
{%- set parsed = "expected_parsed, extracted_parsed" %}
with
    judged as (
        select
            {{ cell }},
            error_kind,
            is_labelled_absent,
            true as is_only_value,
            false as is_typed,
            {{ parsed }},
            {{ goldline.pair_columns() }}
        from {{ ref("int_goldline__judged_pairs") }}
        -- A field that no label names cannot be correctly absent.
        where not is_crowded and (is_labelled_absent or coalesce({{ parsed }}) is not null)
        union all
        select
            {{ cell }},
            null,
            false,
            true,
            expected_value_type is not null,
            null,
            null,
            {{ goldline.pair_columns() }}
        from {{ ref("int_goldline__pairs") }}
        where is_identical
        union all
        select
            {{ cell }},
            error_kind,
            is_labelled_absent,
            is_only_value,
            false,
            {{ parsed }},
            {{ goldline.pair_columns() }}
        from {{ ref("int_goldline__chosen_pairs") }}
        union all
        select {{ cell }}, null, true, true, false {{ ", null" * 12 }}
        from {{ ref("int_goldline__blank_fields") }}
        union all
        select {{ cell }}, error_kind, false, false, is_typed, {{ parsed }}, {{ goldline.pair_columns() }}
        from {{ ref("int_goldline__paired_copies") }}
        union all
        select {{ cell }}, error_kind, false, false, false, {{ parsed }}, {{ goldline.pair_columns() }}
        from {{ ref("int_goldline__paired_items") }}
    )

select *, {{ goldline.outcome() }} as outcome
from judged
