{#
    Reads dates. `texts` has field_key, value, is_typed, field_type, text (normalized), date_order and word_set.
    Gives, for those that have enough digits, field_key, value, is_typed, parse_problem and:

    parsed_value:    YYYY-MM-DD, YYYY-MM for a month with no day, or the text itself
    has_short_year:  the year had two digits, and is read as 1969 to 2068
    clock:           the time of day as HH:MM, with :SS unless that is zero

    Forms that ids and versions share, such as 1/2024 and 1.13.24, are read only in a date field.
#}
{% macro parse_dates(texts, words) -%}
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
    {%- set era_initials = [
        ("^r([0-9]{1,2}[./年])", "令和$1"),
        ("^h([0-9]{1,2}[./年])", "平成$1"),
        ("^s([0-9]{1,2}[./年])", "昭和$1"),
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

    {#- A marker is a word by itself. Thai abbreviations hold full stops, and Levantine months a space. -#}
    {%- set word = "[月日]曜日?|[월일]요일|[年月日号號년월일]|[ก-๎]+(?:\\.[ก-๎]+)*|(?:كانون |تشرين )?[^0-9 ,./\\x27-]+" -%}

    {#- An outline keeps digits, separators and markers. M is the month's name, and _ any other word. -#}
    {%- set outlining = [
        ("<[年년]>", "年"),
        ("<[月월]>", "月"),
        ("<[日号號일]>", "日"),
        ("<[^>]*>", "_"),
        ("^(_-_|[_ ,])*[ ,]|[_ ,.]+$", ""),
        ("^_([0-9]+年)", "$1"),
    ] -%}
    {%- set pieces = {
        "n": "[0-9]{1,2}",
        "yy": "[0-9]{2}",
        "yyyy": "[0-9]{4}",
        "year": "[0-9]{2}([0-9]{2})?",
        "gap": "[ _,./\\x27-]*",
        "space": "[ _,./\\x27-]+",
    } -%}
    {#- The outlines of each order of parts. Before a short year, a dash or a word may make a range. -#}
    {%- set outlines = {
        "ymd": [
            "{yyyy}{gap}M{gap}{n}",
            "[0-9]{{1,4}} ?年 ?{n} ?月 ?{n} ?日?",
            "{yyyy}( ?- ?{n} ?-| ?/ ?{n} ?/| ?\\. ?{n} ?\\.) ?{n}",
        ],
        "dmy": [
            "{n}{gap}M{gap}{yyyy}",
            "{n}{gap}M( ?/ ?_)?([ ,./\\x27]*|-){yy}",
            "{n} - M - {yy}",
            "{n} +{n}月{gap}{yyyy}",
        ],
        "mdy": [
            "M{gap}{n}{space}{yyyy}",
            "M( ?{n}_?[ ,\\x27]+|-{n}-|/{n}/){yy}",
            "{n} ?月 ?{n} ?日[ ,]*({yyyy}|{year} ?年)",
        ],
        "ydm": ["{yyyy}\\. _ {n}\\. M"],
        "ym": ["{yyyy}{gap}M", "[0-9]{{1,4}} ?年 ?{n} ?月", "{yyyy}-{yy}"],
        "my": ["M{gap}{yyyy}", "{n}月{gap}{yyyy}"],
        "numeric": [
            "{n}( ?- ?{n} ?-| ?/ ?{n} ?/) ?{year}",
            "{n} ?\\. ?{n} ?\\. ?{yyyy}",
            "{yy}\\.{yy}\\.{yy}",
        ],
    } -%}
    {%- set date_field_outlines = {
        "ymd": ["{yyyy}[ ,./]+{n}[ ,./]+{n}"],
        "ym": ["{yyyy} ?[./-] ?{n}"],
        "my": ["{n} ?[./-] ?{yyyy}"],
        "numeric": ["{n}[ ./]+{n}[ ./\\x27]+{year}", "{n}/{n}-{yyyy}"],
    } -%}
    with
        respelled as (
            select
                field_key,
                value,
                is_typed,
                text,
                date_order,
                word_set,
                field_type = 'date' as is_date_field,
                {{ goldline.regex_rewrite("text", respellings) }} as full_text
            from {{ texts }}
            where length(text) between 6 and 100 and {{ goldline.regex_found("text", may_be_date) }}
        ),

        timed as (
            select *, regexp_extract(full_text, {{ goldline.regex(time_of_day) }}, 1) as time_text
            from respelled
        ),

        timeless as (select *, trim(replace(full_text, time_text, ' ')) as day_text from timed),

        separated as (
            select
                *,
                case
                    when
                        {{
                            goldline.regex_found(
                                "day_text", "^(19|2[0-9]|99)[0-9]{2}(0[1-9]|1[0-2])[0-9]{2}$"
                            )
                        }}
                    then concat_ws('-', left(day_text, 4), substr(day_text, 5, 2), right(day_text, 2))
                    when not is_date_field
                    then day_text
                    when {{ goldline.regex_found("day_text", "^[0-9]{4}(19|20)[0-9]{2}$") }}
                    then concat_ws('-', left(day_text, 2), substr(day_text, 3, 2), right(day_text, 4))
                    else {{ goldline.regex_rewrite("day_text", era_initials) }}
                end as date_text
            from timeless
        ),

        words as (
            select field_key, value, is_typed, word_set, {{ goldline.each_match("date_text", word) }} as word
            from separated
        ),

        -- "mar" is March, and Tuesday in French and Spanish: it is the month only if no other is.
        meanings as (
            select
                field_key,
                value,
                is_typed,
                max(case when word_list = 'month' then word end) as month_word,
                max(case when word_list = 'month' then meaning end) as named_month,
                max(case when word_list = 'date_word' and meaning is not null then word end) as shared_word,
                max(case when word_list = 'date_word' then meaning end) as shared_month,
                max(case when word_list = 'era' then word end) as era_word,
                max(case when word_list = 'era' then cast(meaning as int) end) as era_offset,
                min(case when word_list <> 'era' then meaning end)
                <> max(case when word_list <> 'era' then meaning end) as has_two_months,
                count(word_list) < count(*) as has_unknown_word
            from words
            left join
                (select * from {{ words }} where word_list in ('month', 'date_word', 'era')) as known using (
                    word_set, word
                )
            group by field_key, value, is_typed
        ),

        marked as (
            select
                *,
                coalesce(named_month, shared_month) as written_month,
                case
                    when has_unknown_word
                    then null
                    when
                        has_two_months
                        and not coalesce(
                            {{ goldline.regex_replace("date_text", "[.,]* [0-9].*", "''") }} = shared_word,
                            false
                        )
                    then null
                    -- A letter or two beside a numeric date make an id.
                    when
                        not is_date_field
                        and coalesce(named_month, shared_month) is null
                        and {{ goldline.regex_found("date_text", "(^|[^a-z])[a-z]{1,2}([ 0-9]|$)") }}
                        and not {{ goldline.regex_found("date_text", "[^ -~]| at$") }}
                    then null
                    else {{ goldline.regex_rewrite("date_text", [("(" ~ word ~ ")\\.?", "<$1>")]) }}
                end as marked_text,
                case
                    when month_word is not null
                    then month_word
                    when not {{ goldline.regex_found("date_text", "[0-9][^0-9]+[0-9]+[^0-9]+[0-9]") }}
                    then shared_word
                end as month_name
            from separated
            left join meanings using (field_key, value, is_typed)
        ),

        outlined as (
            select
                *,
                {{
                    goldline.regex_rewrite(
                        "replace(replace(marked_text, concat('<', coalesce(month_name, ''), '>'), 'M'),"
                        ~ " concat('<', coalesce(era_word, ''), '>'), ' ')",
                        outlining,
                    )
                }} as outline
            from marked
        ),

        shapes as (
            select
                field_key,
                value,
                is_typed,
                text,
                date_order,
                time_text,
                era_offset,
                {{ goldline.regex_found("month_name", "[ก-๎]") }} as is_thai,
                trim(
                    {{
                        goldline.regex_replace(
                            "replace(outline, 'M', concat(' ', coalesce(written_month, ''), ' '))",
                            "[^0-9]+",
                            "' '",
                        )
                    }}
                ) as digits,
                case
                    when
                        era_offset > 0
                        and {{ goldline.regex_found("outline", "^[0-9]{1,3}([./-][0-9]{1,2}){2}$") }}
                    then 'ymd'
                    {%- for condition, group in [
                            ("", outlines),
                            ("is_date_field and ", date_field_outlines),
                        ] %}
                        {%- for shape, forms in group.items() %}
                            when
                                {{ condition }}
                                {{
                                    goldline.regex_found(
                                        "outline",
                                        "^(" ~ (forms | join("|")).format(**pieces) ~ ")$",
                                    )
                                }}
                            then '{{ shape }}'
                        {%- endfor %}
                    {%- endfor %}
                end as shape
            from outlined
        ),

        ordered as (
            select
                *,
                case
                    when shape = 'numeric'
                    then
                        coalesce(
                            date_order,
                            case
                                when try_cast(split_part(digits, ' ', 2) as int) > 12 then 'mdy' else 'dmy'
                            end
                        )
                    else shape
                end as part_order
            from shapes
        ),

        parts as (
            select
                *,
                split_part(digits, ' ', instr(part_order, 'y')) as year_digits,
                try_cast(split_part(digits, ' ', instr(part_order, 'y')) as int) as year_number,
                try_cast(split_part(digits, ' ', instr(part_order, 'm')) as int) as month_number,
                case
                    when length(part_order) = 2
                    then 1
                    else try_cast(split_part(digits, ' ', instr(part_order, 'd')) as int)
                end as day_number,
                trim(
                    {{
                        goldline.regex_replace(
                            "regexp_extract(time_text, '[0-9][^+-]*', 0)", "[^0-9]+", "' '"
                        )
                    }}
                ) as time_digits
            from ordered
        ),

        dates as (
            select
                *,
                shape = 'numeric'
                and date_order is null
                and day_number <= 12
                and day_number <> month_number as is_ambiguous,
                try_cast(
                    cast(
                        case
                            when era_offset > 0
                            then case when year_number between 1 and 199 then year_number + era_offset end
                            -- Thai dates count Buddhist years, often without saying so.
                            when (era_offset < 0 or is_thai) and year_number >= 2400
                            then year_number - 543
                            when era_offset < 0
                            then null
                            when year_number >= 1000
                            then year_number
                            when length(year_digits) = 2 and is_thai is not true
                            then year_number + case when year_number >= 69 then 1900 else 2000 end
                        end as string
                    )
                    || '-'
                    || cast(month_number as string)
                    || '-'
                    || cast(day_number as string) as date
                ) as calendar_date,
                try_cast(split_part(time_digits, ' ', 1) as int) as hour_number
            from parts
        )

    select
        field_key,
        value,
        is_typed,
        case
            when calendar_date is null or is_ambiguous
            then text
            else left(cast(calendar_date as string), case when length(part_order) = 2 then 7 else 10 end)
        end as parsed_value,
        case
            when calendar_date is null then 'unparseable' when is_ambiguous then 'ambiguous_date'
        end as parse_problem,
        calendar_date is not null
        and not is_ambiguous
        and era_offset is null
        and length(year_digits) = 2 as has_short_year,
        case
            when calendar_date is not null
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
    from dates
{%- endmacro %}
