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

{%- set labels, fields = ref("int_goldline__label_rows"), ref("int_goldline__label_fields") %}
with
    reread as (
        select *
        from {{ labels }} as labels
        semi join
            (select * from {{ ref("int_goldline__labelled_documents") }} where is_reread) as documents using (
                document_key
            )
    ),

    -- Annotators' strings are compared with one another, and these by more than their text.
    lenient_fields as (
        select field_key
        from reread
        where value_type is not null
        union
        select field_key
        from {{ fields }}
        where {{ goldline.compares_bare_text() }}
    ),

    texts as (
        select field_key, value, value_type, false as wants_entry
        from {{ labels }}
        union all
        select field_key, value, value_type, true
        from reread
        semi join lenient_fields using (field_key)
    ),

    -- A user's word for "absent", such as 1900-01-01, may be what another text is parsed to.
    placeholders as (
        select count(*) > 0 as has_placeholders
        from {{ ref("int_goldline__words") }}
        where word_list = 'absent' and {{ goldline.regex_found("word", "[0-9]|^true$|^false$") }}
    )

select field_key, value, is_typed, text, says_absent or has_placeholders as could_be_absent
from ({{ goldline.texts_to_parse("texts", fields) }}) as texts
cross join placeholders
