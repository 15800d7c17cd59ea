{#
    A dictionary. Gives field_key, value, is_typed, and the other columns of a `reading`.

    texts:  field_key, value, is_typed and text, as `texts_to_parse` gives them
    fields: field_key, field_type, match_rule, date_order, decimal_mark, word_set
    terms:  field_key, term, canonical_term: the taxonomy, normalized
#}
{% macro parse_texts(texts, fields, terms) -%}
    {%- set words = ref("int_goldline__words") -%}
    with
        normalized as (
            select
                field_key,
                value,
                is_typed,
                field_type,
                match_rule,
                field_type = 'entity' or (field_type = 'string' and match_rule = 'exact') as is_verbatim,
                date_order,
                case when is_typed then '.' else decimal_mark end as decimal_mark,
                word_set,
                text,
                {{ goldline.ascii_digits("text") }} as figure_text
            from {{ texts }} as texts
            inner join {{ fields }} as fields using (field_key)
        ),

        {%- for type in ["number", "date"] %}
            {{ type }}_texts as (
                select
                    field_key,
                    value,
                    is_typed,
                    field_type,
                    date_order,
                    decimal_mark,
                    word_set,
                    figure_text as text
                from normalized
                where
                    field_type = '{{ type }}'
                    or (
                        field_type in ('auto', 'string', 'category')
                        and {{ goldline.regex_found("figure_text", "[0-9]") }}
                    )
            ),
        {%- endfor %}

        number_pieces as ({{ goldline.number_pieces("number_texts") }}),

        numbers as ({{ goldline.parse_numbers("number_pieces", words) }}),

        timed_texts as ({{ goldline.times_of_day("date_texts") }}),

        date_outlines as ({{ goldline.date_outlines("timed_texts", words) }}),

        dates as ({{ goldline.parse_dates("date_outlines") }}),

        parsed as (
            select
                normalized.*,
                terms.term is not null as is_term,
                booleans.meaning as boolean_value,
                dates.has_short_year,
                dates.clock,
                numbers.currency,
                case
                    when numbers.is_plain or (is_typed and numbers.parse_problem is null)
                    then numbers.parsed_value
                end as number_value,
                case when dates.parse_problem is null then dates.parsed_value end as date_value,
                case
                    field_type
                    when 'number'
                    then numbers.parsed_value
                    when 'date'
                    then coalesce(dates.parsed_value, figure_text)
                    when 'boolean'
                    then coalesce(booleans.meaning, text)
                    else coalesce(terms.canonical_term, text)
                end as parsed_text,
                case
                    field_type
                    when 'number'
                    then numbers.parse_problem
                    when 'date'
                    then case when dates.field_key is null then 'unparseable' else dates.parse_problem end
                    when 'boolean'
                    then case when booleans.meaning is null then 'unparseable' end
                    else
                        case
                            when terms.term is null and listed.field_key is not null then 'outside_taxonomy'
                        end
                end as parse_problem
            from normalized
            left join numbers using (field_key, value, is_typed)
            left join dates using (field_key, value, is_typed)
            left join
                (
                    select word_set as boolean_set, word, meaning from {{ words }} where word_list = 'boolean'
                ) as booleans
                on word_set = boolean_set
                and {{ goldline.regex_replace("normalized.text", "[.\\x{fe0e}\\x{fe0f}]$", "''") }}
                = booleans.word
            left join (select distinct field_key from {{ terms }}) as listed using (field_key)
            left join (select *, term as text from {{ terms }}) as terms using (field_key, text)
        ),

        checked as (
            select
                parsed.*,
                parsed_text = ''
                or (absent_words.word is not null and not is_verbatim and not is_term) as is_absent
            from parsed
            left join
                (select word_set, word from {{ words }} where word_list = 'absent') as absent_words
                on parsed.parsed_text = absent_words.word
                and parsed.word_set = absent_words.word_set
        )

    select
        field_key,
        value,
        is_typed,
        case when is_absent then null when is_verbatim then value else parsed_text end as parsed_value,
        -- Two times of day tell dates apart, as two currencies do numbers.
        case
            when field_type = 'date'
            then null
            when number_value is null and date_value is not null
            then clock
            else currency
        end as currency,
        case when not is_absent then parse_problem end as parse_problem,
        case
            when field_type in ('auto', 'string', 'category')
            then coalesce(number_value, date_value, boolean_value)
        end as figure,
        case
            when match_rule in ('auto', 'loose')
            then {{ goldline.loose_text("text") }}
            when match_rule = 'alphanumeric'
            then {{ goldline.alphanumeric_text("text") }}
            when match_rule = 'contains'
            then {{ goldline.barred_words("text") }}
        end as bare_text,
        has_short_year
    from checked
{%- endmacro %}
