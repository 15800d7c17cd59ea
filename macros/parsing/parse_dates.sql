{#
    Reads dates, from the rows of `date_outlines`. Gives field_key, value, is_typed, parse_problem, clock and:

    parsed_value:    YYYY-MM-DD, YYYY-MM for a month with no day, or the text itself
    has_short_year:  the year had two digits, and is read as 1969 to 2068

    Forms that ids and versions share, such as 1/2024 and 1.13.24, are read only in a date field.
#}
{% macro parse_dates(outlined) -%}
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
        shapes as (
            select
                field_key,
                value,
                is_typed,
                text,
                date_order,
                clock,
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
            from {{ outlined }}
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
                end as day_number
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
                ) as calendar_date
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
        case when calendar_date is not null then clock end as clock
    from dates
{%- endmacro %}
