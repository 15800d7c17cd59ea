{#
    Reads dates. `texts` has field_key, value, is_typed, text (normalized), date_order and word_set.
    Gives field_key, value, is_typed, parsed_value (ISO, or the text itself) and parse_problem.
#}
{% macro parse_dates(texts, words) -%}
    {%- set clock = (
        "[0-9]{1,2}(:[0-9]{2}(:[0-9]{2}([.,][0-9]+)?)?( ?[ap]\\.?m\\b\\.?| uhr| ?h\\b)?"
        ~ "|(\\.[0-9]{2})?( ?[ap]\\.?m\\b\\.?| uhr)|h[0-9]{2})"
    ) -%}
    {%- set zone = "( ?(z|utc|gmt|[ecmp][sd]?t|[cwe]es?t|mes?z|[bij]st|ae[sd]t)\\b)?( ?[+-][0-9]{1,2}(:?[0-9]{2})?\\b)?" -%}
    {%- set time_of_day = "((^|[ @]|t)" ~ clock ~ "|t[0-9]{4}([0-9]{2})?)" ~ zone -%}
    with
        timeless as (
            select
                field_key,
                value,
                is_typed,
                text,
                date_order,
                word_set,
                trim({{ goldline.regex_replace("text", time_of_day, "' '") }}) as date_text
            from {{ texts }}
        ),

        words as (
            select
                field_key,
                value,
                is_typed,
                word_set,
                {{ goldline.each_match("date_text", "[^0-9 ,./()\\x27@-]+") }} as word
            from timeless
        ),

        -- "mar" is March, and Tuesday in French and Spanish: it is the month only if no other is.
        months as (
            select
                words.field_key,
                words.value,
                words.is_typed,
                max(case when known.word_list = 'month' then cast(known.meaning as int) end) as named_month,
                max(cast(known.meaning as int)) as possible_month,
                count(*) filter (where known.word is null) = 0
                and count(*) filter (where known.word_list = 'month') <= 1 as has_known_words
            from words
            left join
                (select * from {{ words }} where word_list in ('month', 'date_word')) as known
                on words.word = known.word
                and words.word_set = known.word_set
            group by words.field_key, words.value, words.is_typed
        ),

        numbers as (
            select
                timeless.*,
                months.named_month,
                months.possible_month,
                coalesce(months.has_known_words, true) as has_known_words,
                case
                    when {{ goldline.regex_found("date_text", "^[0-9]{8}$") }}
                    then concat_ws(' ', left(date_text, 4), substr(date_text, 5, 2), right(date_text, 2))
                    else trim({{ goldline.regex_replace("date_text", "[^0-9]+", "' '") }})
                end as digits
            from timeless
            left join
                months
                on timeless.field_key = months.field_key
                and timeless.value = months.value
                and timeless.is_typed = months.is_typed
        ),

        shapes as (
            select
                field_key,
                value,
                is_typed,
                text,
                date_order,
                coalesce(named_month, possible_month) as written_month,
                try_cast(split_part(digits, ' ', 1) as int) as first_number,
                try_cast(split_part(digits, ' ', 2) as int) as second_number,
                split_part(digits, ' ', 2) as second_digits,
                split_part(digits, ' ', 3) as third_digits,
                case
                    when not has_known_words
                    then null
                    when
                        possible_month is not null
                        and {{ goldline.regex_found("digits", "^[0-9]{4} [0-9]{1,2}$") }}
                    then 'written_year_first'
                    when
                        possible_month is not null
                        and {{ goldline.regex_found("digits", "^[0-9]{1,2} ([0-9]{2}){1,2}$") }}
                    then 'written'
                    when named_month is not null
                    then null
                    when {{ goldline.regex_found("digits", "^[0-9]{4} [0-9]{1,2} [0-9]{1,2}$") }}
                    then 'year_first'
                    when {{ goldline.regex_found("digits", "^[0-9]{1,2} [0-9]{1,2} ([0-9]{2}){1,2}$") }}
                    then
                        coalesce(
                            date_order,
                            case when cast(split_part(digits, ' ', 2) as int) > 12 then 'mdy' else 'dmy' end
                        )
                end as shape
            from numbers
        ),

        parts as (
            select
                field_key,
                value,
                is_typed,
                text,
                case
                    when shape = 'written'
                    then second_digits
                    when shape in ('dmy', 'mdy')
                    then third_digits
                    when shape is not null and first_number >= 1000
                    then cast(first_number as string)
                end as year_digits,
                case
                    when shape in ('written', 'written_year_first')
                    then written_month
                    when shape = 'mdy'
                    then first_number
                    else second_number
                end as month_number,
                case
                    when shape in ('written', 'dmy')
                    then first_number
                    when shape = 'year_first'
                    then try_cast(third_digits as int)
                    else second_number
                end as day_number,
                date_order is null
                and shape = 'dmy'
                and first_number <= 12
                and first_number <> second_number as is_ambiguous
            from shapes
        ),

        dates as (
            select
                field_key,
                value,
                is_typed,
                text,
                is_ambiguous,
                try_cast(
                    case
                        when length(year_digits) = 4
                        then case when year_digits >= '1000' then year_digits end
                        when year_digits >= '69'
                        then '19' || year_digits
                        else '20' || year_digits
                    end
                    || '-'
                    || cast(month_number as string)
                    || '-'
                    || cast(day_number as string) as date
                ) as calendar_date
            from parts
        )

    select
        field_key,
        value,
        is_typed,
        case
            when calendar_date is null or is_ambiguous then text else cast(calendar_date as string)
        end as parsed_value,
        case
            when calendar_date is null then 'unparseable' when is_ambiguous then 'ambiguous_date'
        end as parse_problem
    from dates
{%- endmacro %}
