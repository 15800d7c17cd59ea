{#
    Parses each distinct text that `read_values` cannot read in place: all but strings, entities and
    plain numbers. Gives field_key, value, parsed_value (NULL when absent), currency and parse_problem.

    rows:   a relation with field_key and value
    fields: field_key, profile_key, field_type, date_order, decimal_mark
    terms:  field_key, term, canonical_term: the taxonomy, normalized
    words:  shaped like int_goldline__words
    known:  a dictionary whose texts are left out
#}
{% macro build_dictionary(rows, fields, terms, words, known=none) -%}
    with
        distinct_values as (
            select field_key, value
            from
                (
                    select distinct given.field_key, given.value
                    from {{ rows }} as given
                    inner join {{ fields }} as fields on given.field_key = fields.field_key
                    where
                        fields.field_type not in ('string', 'entity')
                        and given.value is not null
                        and case
                            when fields.field_type <> 'number'
                            then true
                            else
                                not {{
                                    goldline.regex_found(
                                        "given.value", "^(0|-?[1-9][0-9]*)(\\.([0-9]{1,2}|[0-9]{4,}))?\\z"
                                    )
                                }}
                        end
                ) as seen
            {%- if known %} anti join {{ known }} as known using (field_key, value) {%- endif %}
        ),

        texts as (
            select
                distinct_values.field_key,
                distinct_values.value,
                fields.field_type,
                fields.date_order,
                fields.decimal_mark,
                {{ goldline.word_set() }} as word_set,
                {{ goldline.normalize_text("distinct_values.value") }} as text
            from distinct_values
            inner join {{ fields }} as fields on distinct_values.field_key = fields.field_key
        ),

        -- Full-width digits and marks, as East Asian keyboards type them, are the plain ones.
        figure_texts as (
            select
                field_key,
                value,
                field_type,
                date_order,
                decimal_mark,
                word_set,
                case
                    when {{ goldline.regex_found("text", "[\\x{ff05}-\\x{ff19}]") }}
                    then translate(text, '０１２３４５６７８９．，－／％', '0123456789.,-/%')
                    else text
                end as text
            from texts
        ),

        date_texts as (select * from figure_texts where field_type = 'date'),

        number_texts as (select * from figure_texts where field_type = 'number'),

        readings as (
            select field_key, value, parsed_value, currency, parse_problem, false as is_term
            from ({{ goldline.parse_numbers("number_texts", words) }}) as parsed_numbers
            union all
            select field_key, value, parsed_value, null, parse_problem, false
            from ({{ goldline.parse_dates("date_texts", words) }}) as parsed_dates
            union all
            select
                field_key,
                value,
                coalesce({{ goldline.parse_boolean("text") }}, text),
                null,
                case when {{ goldline.parse_boolean("text") }} is null then 'unparseable' end,
                false
            from texts
            where field_type = 'boolean'
            union all
            select
                texts.field_key,
                texts.value,
                coalesce(terms.canonical_term, texts.text),
                null,
                case when terms.term is null and listed.field_key is not null then 'outside_taxonomy' end,
                terms.term is not null
            from texts
            left join {{ terms }} as terms on texts.field_key = terms.field_key and texts.text = terms.term
            left join
                (select distinct field_key from {{ terms }}) as listed on texts.field_key = listed.field_key
            where texts.field_type = 'category'
        ),

        checked as (
            select readings.*, null_words.word is not null or readings.parsed_value = '' as is_absent
            from readings
            inner join {{ fields }} as fields on readings.field_key = fields.field_key
            left join
                (select word_set, word from {{ words }} where word_list = 'absent') as null_words
                on readings.parsed_value = null_words.word
                and {{ goldline.word_set() }} = null_words.word_set
        )

    select
        field_key,
        value,
        case when not is_absent or is_term then parsed_value end as parsed_value,
        currency,
        case when not is_absent then parse_problem end as parse_problem
    from checked
{%- endmacro %}
