{{
    config(
        meta={
            "empty_without": [
                "int_goldline__fields where field_type <> 'entity'",
                "int_goldline__label_texts",
                "int_goldline__extraction_rows where value not between '!' and '~'",
            ]
        }
    )
}}

{%- set pairs, fields = ref("int_goldline__pairs"), ref("int_goldline__fields") %}
with
    -- Strings that are compared by more than their text.
    lenient_fields as (
        select field_key
        from {{ ref("int_goldline__label_fields") }}
        where {{ goldline.compares_bare_text() }}
        union
        select field_key
        from {{ ref("int_goldline__label_rows") }}
        where value_type is not null
        union
        select field_key
        from {{ ref("int_goldline__extraction_rows") }}
        where value_type is not null
    ),

    -- label_texts has the labels, but for those strings.
    compared as (
        select field_key, extracted_value as value, extracted_value_type as value_type
        from {{ pairs }}
        where not is_identical
        union all
        select field_key, expected_value, expected_value_type
        from {{ pairs }} as pairs
        semi join lenient_fields using (field_key)
        where not is_identical
        union all
        select field_key, value, value_type
        from {{ ref("int_goldline__trial_values") }}
        where is_list and (not is_expected or field_key in (select field_key from lenient_fields))
    ),

    texts as (
        select compared.*, lenient_fields.field_key is not null as wants_entry
        from compared
        left join lenient_fields using (field_key)
    ),

    unparsed as (
        select field_key, value, is_typed, text
        from {{ ref("int_goldline__label_texts") }}
        union
        select field_key, value, is_typed, text
        from ({{ goldline.texts_to_parse("texts", fields) }}) as texts
    )

select entries.*, labels.field_key is not null as is_of_label
from ({{ goldline.parse_texts("unparsed", fields, ref("int_goldline__label_terms")) }}) as entries
left join {{ ref("int_goldline__label_texts") }} as labels using (field_key, value, is_typed)
