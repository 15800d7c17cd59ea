{#
    Adds parsed_value (NULL when the value is absent), currency and parse_problem to every row.

    rows:   a relation with field_key and value
    fields: field_key, field_type, match_rule, date_order, decimal_mark
    terms:  field_key, term, canonical_term: the taxonomy, normalized

    Strings and plain numbers are cheap and rarely repeat, so they are read in place. Everything
    else is read once for each distinct text.
#}
{% macro parse_values(rows, fields, terms) -%}
    with
        -- dbt may load the word "null" as NULL.
        null_words as (
            select distinct coalesce(lower(word), 'null') as word
            from {{ ref("goldline_null_words") }}
            union
            select ''
        ),

        distinct_values as (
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
        ),

        texts as (
            select
                distinct_values.field_key,
                distinct_values.value,
                fields.field_type,
                fields.date_order,
                fields.decimal_mark,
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
                case
                    when {{ goldline.regex_found("text", "[\\x{ff05}-\\x{ff19}]") }}
                    then translate(text, '０１２３４５６７８９．，－／％', '0123456789.,-/%')
                    else text
                end as text
            from texts
        ),

        date_texts as (select * from figure_texts where field_type = 'date'),

        number_texts as (select * from figure_texts where field_type = 'number'),

        dictionary as (
            select field_key, value, parsed_value, currency, parse_problem, false as is_term
            from ({{ goldline.parse_numbers("number_texts") }}) as parsed_numbers
            union all
            select field_key, value, parsed_value, null, parse_problem, false
            from ({{ goldline.parse_dates("date_texts") }}) as parsed_dates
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

        readings as (
            select
                given.*,
                dictionary.currency,
                dictionary.parse_problem as read_problem,
                case
                    when fields.is_verbatim
                    then {{ goldline.unless_blank("given.value") }}
                    when fields.field_type = 'string'
                    then {{ goldline.normalize_text("given.value") }}
                    when dictionary.field_key is not null
                    then dictionary.parsed_value
                    when given.value like '%0' and given.value like '%.%'
                    then trim(trailing '.' from trim(trailing '0' from given.value))
                    else given.value
                end as read_text,
                fields.is_verbatim or coalesce(dictionary.is_term, false) as keeps_null_words
            from {{ rows }} as given
            inner join
                (
                    select
                        field_key,
                        field_type,
                        field_type = 'entity'
                        or (field_type = 'string' and match_rule = 'exact') as is_verbatim
                    from {{ fields }}
                ) as fields
                on given.field_key = fields.field_key
            left join dictionary on given.field_key = dictionary.field_key and given.value = dictionary.value
        )

    select
        readings.*,
        case when null_words.word is null or keeps_null_words then read_text end as parsed_value,
        case when null_words.word is null then read_problem end as parse_problem
    from readings
    left join null_words on readings.read_text = null_words.word
{%- endmacro %}
