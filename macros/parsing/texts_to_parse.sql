{#
    The distinct texts that `reading` cannot take in place: those that need a parser, and those that say "absent".
    Gives field_key, value, is_typed, text (normalized) and says_absent.

    texts:  field_key, value, value_type, and wants_entry for a string whose other forms will be compared
    fields: field_key, field_type, match_rule
#}
{% macro texts_to_parse(texts, fields) -%}
    {%- set plain_number = "^(0|-?[1-9][0-9]*)(\\.([0-9]{1,2}|[0-9]{4,}))?\\z" -%}
    with
        absent_words as (select word from {{ ref("int_goldline__words") }} where word_list = 'absent'),

        sorted as (
            select
                field_key,
                value,
                value_type is not null as is_typed,
                case
                    when field_type = 'number'
                    then not {{ goldline.regex_found("value", plain_number) }}
                    when
                        field_type in ('date', 'category', 'boolean')
                        or (wants_entry and field_type <> 'entity')
                    then true
                    when field_type = 'entity' or match_rule = 'exact'
                    then {{ goldline.could_be_blank("value") }}
                    else false
                end as needs_parser,
                field_type in ('auto', 'string') and match_rule <> 'exact' as is_normalized
            from {{ texts }} as texts
            inner join {{ fields }} as fields using (field_key)
            where value is not null
        ),

        candidates as (
            select field_key, value, is_typed, bool_or(needs_parser) as needs_parser
            from sorted
            where needs_parser or (is_normalized and {{ goldline.could_be_word("value", "absent_words") }})
            group by field_key, value, is_typed
        ),

        normalized as (select *, {{ goldline.normalize_text("value") }} as text from candidates),

        checked as (
            select *, text = '' or text in (select word from absent_words) as says_absent from normalized
        )

    select field_key, value, is_typed, text, says_absent
    from checked
    where needs_parser or says_absent
{%- endmacro %}
