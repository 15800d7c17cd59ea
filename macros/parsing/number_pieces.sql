{#
    Cuts each text around its number, with no word list. `texts` has field_key, value, is_typed, text (normalized),
    decimal_mark and word_set. Adds:

    whole_digits, fraction_digits, exponent
    mark:              the decimal mark in use, or NULL if the grouping is wrong
    signs:             the signs and brackets, with # in the number's place
    prefix, suffix:    the words on either side
    side:              cr or dr
    has_fraction_sign: whether the fraction is written like ½
#}
{% macro number_pieces(texts) -%}
    {%- set kept = "field_key, value, is_typed, text, word_set, decimal_mark" -%}
    {%- set fractions = {
        "½": (1, 2),
        "¼": (1, 4),
        "¾": (3, 4),
        "⅛": (1, 8),
        "⅜": (3, 8),
        "⅝": (5, 8),
        "⅞": (7, 8),
    } -%}
    {%- set fraction_signs = fractions | join -%}
    {%- set side = "^[cd]r[. ]+|[cd]r[.]?$" -%}
    {#- "100,-", "100/-", "85€40" and "1½": what stands before the ending is a whole number. -#}
    {%- set ending = "^([.,][-=]+| ?/[-=]| ?€ ?[0-9]{2}$| ?[" ~ fraction_signs ~ "])" -%}
    {#- Digits that are ungrouped, grouped the Indian way or in threes, with an optional fraction. -#}
    {%- set grouped = (
        "^([0-9]+|[1-9][0-9]?([OTHER][0-9]{2})+[OTHER][0-9]{3}"
        ~ "|[1-9][0-9]{0,2}(([OTHER][0-9]{3})+|( [0-9]{3})+|(\\x27[0-9]{3})+))([MARK][0-9]+)?$"
    ) -%}
    with
        -- "1 1/2" is a fraction, and "1/2" may be a date or a page.
        respelled as (
            select
                {{ kept }},
                case
                    when instr(text, 'r') = 0
                    then null
                    when {{ goldline.regex_found("text", "^[cd]r[. ]|[0-9 .)€$£-][cd]r[.]?$") }}
                    then left(regexp_extract(text, {{ goldline.regex(side) }}, 0), 2)
                end as side,
                case
                    when instr(text, '/') = 0
                    then text
                    else
                        {{ "replace(" * (fractions | length) ~ "text" }}
                        {%- for sign, parts in fractions.items() %}
                            {{ ", ' " ~ parts | join("/") ~ "', '" ~ sign ~ "')" }}
                        {% endfor %}
                end as spelling
            from {{ texts }}
        ),

        amounts as (
            select
                {{ kept }},
                side,
                case
                    when side is null
                    then spelling
                    when spelling like side || '%'
                    then substr(spelling, 4)
                    else {{ goldline.regex_replace("spelling", side, "''") }}
                end as amount
            from respelled
        ),

        started as (
            select *, regexp_extract(amount, '^[^0-9{{ fraction_signs }}]*', 0) as before_digits from amounts
        ),

        cut as (
            select
                *,
                regexp_extract(
                    substr(amount, length(before_digits) + 1),
                    {{ goldline.regex("^[0-9]([0-9., \\x27]*[0-9])?") }},
                    0
                ) as written_digits
            from started
        ),

        -- The point of ".5" belongs to the number, and that of "Rs.5" to the currency.
        pointed as (
            select
                {{ kept }},
                side,
                before_digits,
                case
                    when written_digits = '' and before_digits <> amount
                    then '0'
                    when before_digits not like '%.' and before_digits not like '%,'
                    then written_digits
                    when {{ goldline.regex_found("before_digits", "[\\p{L}\\p{M}/].$") }}
                    then written_digits
                    else '0' || right(before_digits, 1) || written_digits
                end as digits,
                substr(amount, length(before_digits) + length(written_digits) + 1) as after_digits
            from cut
        ),

        ended as (
            select
                *,
                case
                    when after_digits like 'e%' then regexp_extract(after_digits, '^e[+-]?[0-9]+', 0) else ''
                end as exponent,
                case
                    when after_digits = ''
                    then ''
                    else regexp_extract(after_digits, {{ goldline.regex(ending) }}, 0)
                end as ending
            from pointed
        ),

        marked as (
            select
                *,
                case
                    when {{ goldline.regex_found("digits", "^[1-9][0-9]{0,2}[.,][0-9]{3}$") }}
                    then
                        case
                            when exponent <> ''
                            then substr(digits, length(digits) - 3, 1)
                            when ending <> ''
                            then case when digits like '%.%' then ',' else '.' end
                            else decimal_mark
                        end
                    {%- for mark, other in [(".", ","), (",", ".")] %}
                        when
                            {{
                                goldline.regex_found(
                                    "digits", grouped.replace("MARK", mark).replace("OTHER", other)
                                )
                            }}
                        then '{{ mark }}'
                    {%- endfor %}
                end as mark,
                case
                    when ending = ''
                    then ''
                    when ending like '%€%'
                    then right(ending, 2)
                    else
                        case
                            right(ending, 1)
                            {%- for sign, parts in fractions.items() %}
                                when '{{ sign }}'
                                then '{{ (parts[0] / parts[1]) | string | replace("0.", "") }}'
                            {%- endfor %}
                            else ''
                        end
                end as ending_digits,
                case
                    when after_digits = ''
                    then ''
                    when ending like '%€%'
                    then '€'
                    else substr(after_digits, length(exponent || ending) + 1)
                end as after_number
            from ended
        )

    select
        {{ kept }},
        side,
        exponent,
        case when ending_digits = '' or instr(digits, mark) = 0 then mark end as mark,
        replace(
            replace(
                replace(split_part(digits, mark, 1), case mark when '.' then ',' else '.' end, ''), ' ', ''
            ),
            chr(39),
            ''
        ) as whole_digits,
        split_part(digits, mark, 2) || ending_digits as fraction_digits,
        ending_digits <> '' and ending not like '%€%' as has_fraction_sign,
        -- The hyphen of "US-Dollar" is no minus.
        case
            when not {{ goldline.regex_found("text", "[-+()]") }}
            then '#'
            else
                {{
                    goldline.regex_replace(
                        "before_digits || '#' || after_number", "\\p{L}-\\p{L}|[^-+()#]", "''"
                    )
                }}
        end as signs,
        case
            when before_digits in ('', '$', '€', '£')
            then before_digits
            else trim(both ' -+().,' from before_digits)
        end as prefix,
        -- "mil." is a million in Czech, where "mil" is a thousand in Spanish.
        case
            when after_number = ''
            then ''
            when after_number like '%mil.'
            then trim(after_number)
            else trim(both ' -+().' from after_number)
        end as suffix
    from marked
{%- endmacro %}
