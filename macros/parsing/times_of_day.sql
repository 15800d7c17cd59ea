{#
    Takes the time of day out of each text that has enough digits to be a date. `texts` has field_key, value,
    is_typed, field_type, text (normalized), date_order and word_set. Adds:

    day_text: the rest of the text
    clock:    the time as HH:MM, with :SS unless that is zero
#}
{% macro times_of_day(texts) -%}
    {%- set kept = "field_key, value, is_typed, text, date_order, word_set" -%}
    {%- set may_be_date = "(^|[^0-9])([12][0-9]{3}|[0-9]{8}|[0-9]{1,3}[^0-9]+[0-9]{1,2})([^0-9]|$)" -%}

    {#- Other spellings of a time, a month and an era's first year. -#}
    {%- set respellings = [
        ("([0-9]{8})t([0-9]{2})([0-9]{2})([0-9]{2})", "$1 $2:$3:$4"),
        ("([0-9]{8})t([0-9]{2})([0-9]{2})", "$1 $2:$3"),
        ("([0-9])t([0-9]{2}:)", "$1 $2"),
        ("([0-9]{2},?| kl[o.]?| ore| pukul) ([01]?[0-9]|2[0-3])\\.([0-5][0-9])$", "$1 $2:$3"),
        ("(?:tháng|thg) ?([0-9]{1,2})", "$1月"),
        ("元年", "1年"),
        ("\\([月日월일]\\)|[()@،]", " "),
    ] -%}

    {%- set half_day = " ?(?:[ap]\\.? ?m\\b\\.?|[صم]$)" -%}
    {%- set time_of_day = (
        "(?:^|[^0-9:.+-])((?:- )?(?:(?:午前|午後|上午|下午|오전|오후) ?)?(?:[01]?[0-9]|2[0-4])"
        ~ "(?::[0-5][0-9](?::[0-6][0-9](?:[.,][0-9]+)?)?(?:"
        ~ half_day
        ~ "| uhr| uur| ?h(?:rs?|s)?\\b| น\\.)?"
        ~ "|(?:\\.[0-5][0-9])?(?:"
        ~ half_day
        ~ "| uhr| uur)| ?h ?[0-5][0-9]\\b|h\\b"
        ~ "|[時时点시](?: ?[0-5]?[0-9][分분](?: ?[0-5]?[0-9][秒초])?)?)"
        ~ "(?: ?(?:z|utc|gmt|[ecmp][sd]?t|[cwe]es?t|mes?z|[bijk]st|ae[sd]t|msk|sgt|hkt)\\b)?"
        ~ "(?: ?[+-](?:0?[0-9]|1[0-4])(?::?(?:00|30|45))?\\b)?)"
    ) -%}
    with
        respelled as (
            select
                {{ kept }},
                field_type = 'date' as is_date_field,
                {{ goldline.regex_rewrite("text", respellings) }} as full_text
            from {{ texts }}
            where length(text) between 6 and 100 and {{ goldline.regex_found("text", may_be_date) }}
        ),

        timed as (
            select *, regexp_extract(full_text, {{ goldline.regex(time_of_day) }}, 1) as time_text
            from respelled
        ),

        counted as (
            select
                *,
                trim(
                    {{
                        goldline.regex_replace(
                            "regexp_extract(time_text, '[0-9][^+-]*', 0)", "[^0-9]+", "' '"
                        )
                    }}
                ) as time_digits
            from timed
        ),

        hours as (select *, try_cast(split_part(time_digits, ' ', 1) as int) as hour_number from counted)

    select
        {{ kept }},
        is_date_field,
        trim(replace(full_text, time_text, ' ')) as day_text,
        case
            when hour_number is not null
            then
                lpad(
                    cast(
                        case
                            when
                                hour_number < 12
                                and {{ goldline.regex_found("time_text", "p\\.? ?m|午後|下午|오후|م") }}
                            then hour_number + 12
                            when
                                hour_number = 12
                                and {{ goldline.regex_found("time_text", "a\\.? ?m|午前|上午|오전|ص") }}
                            then 0
                            else hour_number
                        end as string
                    ),
                    2,
                    '0'
                )
                || ':'
                || lpad(split_part(time_digits, ' ', 2), 2, '0')
                || replace(':' || lpad(split_part(time_digits, ' ', 3), 2, '0'), ':00', '')
        end as clock
    from hours
{%- endmacro %}
