{#
    A dictionary: the reading of each distinct text that `reading` cannot take in place. Gives field_key,
    value, is_typed, parsed_value, currency, parse_problem and figure.

    texts:  field_key, value, value_type, and wants_figure for a string that may be compared by value
    fields: field_key, field_type, match_rule, date_order, decimal_mark, word_set
    terms:  field_key, term, canonical_term: the taxonomy, normalized
    known:  a dictionary whose texts are left out
#}
{% macro parse_texts(texts, fields, terms, known=none) -%}
    {%- set words = ref("int_goldline__words") -%}
    {%- set plain_number = "^(0|-?[1-9][0-9]*)(\\.([0-9]{1,2}|[0-9]{4,}))?\\z" -%}
    with
        absent_words as (select word_set, word from {{ words }} where word_list = 'absent'),

        sorted as (
            select
                field_key,
                value,
                value_type is not null as is_typed,
                case
                    when field_type = 'number'
                    then not {{ goldline.regex_found("value", plain_number) }}
                    when field_type not in ('string', 'entity') or (wants_figure and field_type = 'string')
                    then true
                    when field_type = 'entity' or match_rule = 'exact'
                    then {{ goldline.is_blank("value") }}
                    else false
                end as needs_entry,
                case
                    when field_type = 'string' and match_rule <> 'exact'
                    then {{ goldline.normalize_text("value") }}
                end as text
            from {{ texts }} as texts
            inner join {{ fields }} as fields using (field_key)
            where value is not null
        ),

        distinct_texts as (
            select distinct field_key, value, is_typed
            from sorted
            where
                needs_entry
                or text in (
                    select word
                    from absent_words
                    union
                    select ''
                )
        ),

        normalized as (
            select
                field_key,
                value,
                is_typed,
                field_type,
                field_type = 'entity' or (field_type = 'string' and match_rule = 'exact') as is_verbatim,
                date_order,
                case when is_typed then '.' else decimal_mark end as decimal_mark,
                word_set,
                {{ goldline.normalize_text("value") }} as text
            from distinct_texts
            {%- if known %} anti join {{ known }} as known using (field_key, value, is_typed) {%- endif %}
            inner join {{ fields }} as fields using (field_key)
        ),

        -- Full-width digits and marks, as East Asian keyboards type them, are the plain ones.
        figure_texts as (
            select
                field_key,
                value,
                is_typed,
                field_type,
                date_order,
                decimal_mark,
                word_set,
                case
                    when {{ goldline.regex_found("text", "[\\x{ff05}-\\x{ff19}]") }}
                    then translate(text, '０１２３４５６７８９．，－／％', '0123456789.,-/%')
                    else text
                end as text
            from normalized
        ),

        {%- for type in ["number", "date"] %}
            {{ type }}_texts as (
                select *
                from figure_texts
                where
                    field_type = '{{ type }}'
                    or (field_type in ('string', 'category') and {{ goldline.regex_found("text", "[0-9]") }})
            ),
        {%- endfor %}

        numbers as ({{ goldline.parse_numbers("number_texts", words) }}),

        dates as ({{ goldline.parse_dates("date_texts", words) }}),

        parsed as (
            select
                normalized.*,
                terms.term is not null as is_term,
                {{ goldline.parse_boolean("text") }} as boolean_value,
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
                    then dates.parsed_value
                    when 'boolean'
                    then coalesce({{ goldline.parse_boolean("text") }}, text)
                    else coalesce(terms.canonical_term, text)
                end as parsed_text,
                case
                    field_type
                    when 'number'
                    then numbers.parse_problem
                    when 'date'
                    then dates.parse_problem
                    when 'boolean'
                    then case when {{ goldline.parse_boolean("text") }} is null then 'unparseable' end
                    else
                        case
                            when terms.term is null and listed.field_key is not null then 'outside_taxonomy'
                        end
                end as parse_problem
            from normalized
            left join numbers using (field_key, value, is_typed)
            left join dates using (field_key, value, is_typed)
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
                absent_words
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
            then nullif(regexp_extract(text, '[1-9]?[0-9]:[0-9]{2}(:[0-9][1-9]|:[1-9]0)?( ?p)?', 0), '')
            else currency
        end as currency,
        case when not is_absent then parse_problem end as parse_problem,
        case
            when field_type in ('string', 'category') then coalesce(number_value, date_value, boolean_value)
        end as figure
    from checked
{%- endmacro %}
