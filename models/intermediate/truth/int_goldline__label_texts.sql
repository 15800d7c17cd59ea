{#- An entity has an entry only if it is blank. #}
{{
    config(
        meta={
            "empty_without": [
                "int_goldline__label_fields where field_type <> 'entity'",
                "int_goldline__label_rows where value not between '!' and '~'",
            ]
        }
    )
}}

{%- set labels = ref("int_goldline__label_rows") %}
with
    -- Annotators' strings are compared with one another, and these by more than their text.
    lenient_fields as (
        select field_key
        from {{ labels }}
        where is_reread and value_type is not null
        union
        select field_key
        from {{ ref("int_goldline__label_fields") }}
        where {{ goldline.compares_bare_text() }}
    ),

    texts as (
        select field_key, value, value_type, is_reread and lenient_fields.field_key is not null as wants_entry
        from {{ labels }} as labels
        left join lenient_fields using (field_key)
    )

select *
from
    (
        {{
            goldline.parse_texts(
                "texts", ref("int_goldline__label_fields"), ref("int_goldline__label_terms")
            )
        }}
    ) as entries
