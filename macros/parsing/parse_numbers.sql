{#
    Reads numbers. `texts` has field_key, value, is_typed, text (normalized), decimal_mark and word_set.
    Gives field_key, value, is_typed, parsed_value, currency (the codes it may be in), parse_problem, and is_plain
    for a number with no leading zero, exponent or scale word.
    The parsed number is text in its shortest plain form, so that no digit is ever rounded away.
#}
{% macro parse_numbers(texts, words) -%}
    with
        currencies as (
            select word_set, word as token, {{ goldline.sorted_join("meaning", "' '") }} as codes
            from {{ words }}
            where word_list = 'currency'
            group by word_set, word
        ),

        cut as (
            select
                field_key,
                value,
                is_typed,
                text,
                word_set,
                decimal_mark,
                regexp_extract(text, '^[^0-9]*', 0) as before_digits,
                regexp_extract(text, {{ goldline.regex("[0-9]([0-9., \\x27]*[0-9])?") }}, 0) as digits
            from {{ texts }}
        ),

        -- The point of ".5" belongs to the number, and that of "Rs.5" to the currency.
        pieces as (
            select
                field_key,
                value,
                is_typed,
                text,
                word_set,
                decimal_mark,
                before_digits,
                case
                    when before_digits not like '%.' and before_digits not like '%,'
                    then digits
                    when {{ goldline.regex_found("before_digits", "\\p{L}.$") }}
                    then digits
                    else '0' || right(before_digits, 1) || digits
                end as digits,
                substr(text, length(before_digits) + length(digits) + 1) as after_digits
            from cut
        ),

        marked as (
            select
                *,
                case
                    when after_digits like 'e%' then regexp_extract(after_digits, '^e[+-]?[0-9]+', 0) else ''
                end as exponent,
                -- Which of the two marks, if any, is the decimal one. NULL if the grouping is wrong.
                case
                    when {{ goldline.regex_found("digits", "^[1-9][0-9]{0,2}[.,][0-9]{3}$") }}
                    then
                        case
                            when {{ goldline.regex_found("after_digits", "^e[+-]?[0-9]") }}
                            then substr(digits, length(digits) - 3, 1)
                            else decimal_mark
                        end
                    when {{ goldline.regex_found("digits", goldline.grouped_number(",", ".")) }}
                    then '.'
                    when {{ goldline.regex_found("digits", goldline.grouped_number(".", ",")) }}
                    then ','
                end as mark
            from pieces
        ),

        -- "100,-" is a whole amount, not a negative one.
        affixes as (
            select
                *,
                case
                    when after_digits = ''
                    then ''
                    else
                        {{
                            goldline.regex_replace(
                                "substr(after_digits, length(exponent) + 1)", "^[.,]-+", "''"
                            )
                        }}
                end as suffix
            from marked
        ),

        signed as (
            select
                field_key,
                value,
                is_typed,
                text,
                word_set,
                exponent,
                mark,
                replace(
                    replace(replace(replace(split_part(digits, mark, 1), ',', ''), '.', ''), ' ', ''),
                    chr(39),
                    ''
                ) as whole_digits,
                split_part(digits, mark, 2) as fraction_digits,
                case
                    when instr(text, '-') + instr(text, '+') + instr(text, '(') + instr(text, ')') = 0
                    then '#'
                    else {{ goldline.regex_replace("before_digits || '#' || suffix", "[^-+()#]", "''") }}
                end as signs,
                trim(both ' -+().,' from before_digits) as prefix_token,
                trim(both ' -+().' from suffix) as suffix_text,
                case
                    when suffix = ''
                    then ''
                    else regexp_extract(suffix, {{ goldline.regex("^ ?(\\p{L}+)") }}, 1)
                end as suffix_word
            from affixes
        ),

        scaled as (
            select
                signed.*,
                cast(coalesce(scales.meaning, '0') as int)
                + case when exponent = '' then 0 else try_cast(substr(exponent, 2) as smallint) end as shift,
                case
                    when scales.word is null
                    then suffix_text
                    else trim(both ' -+().' from substr(suffix_text, length(suffix_word) + 1))
                end as suffix_token
            from signed
            left join
                (select * from {{ words }} where word_list = 'scale') as scales
                on signed.suffix_word = scales.word
                and signed.word_set = scales.word_set
        ),

        checked as (
            select
                scaled.*,
                case
                    when length(suffixed.codes) < length(prefixed.codes)
                    then suffixed.codes
                    else coalesce(prefixed.codes, suffixed.codes)
                end as currency,
                coalesce(
                    mark is not null
                    and abs(shift) <= 100
                    and signs in ('#', '+#', '-#', '#-', '(#)')
                    and (prefix_token = '' or prefixed.codes is not null)
                    and (suffix_token = '' or suffixed.codes is not null)
                    and case
                        when prefixed.codes <> suffixed.codes
                        then {{ goldline.share_a_word("prefixed.codes", "suffixed.codes") }}
                        else true
                    end,
                    false
                ) as is_number,
                case
                    when shift = 0 or abs(shift) > 100
                    then whole_digits || '.' || fraction_digits
                    when shift > 0
                    then
                        whole_digits
                        || rpad(fraction_digits, shift, '0')
                        || '.'
                        || substr(fraction_digits, shift + 1)
                    else
                        left(whole_digits, greatest(length(whole_digits) + shift, 0))
                        || '.'
                        || right(repeat('0', - shift) || whole_digits, - shift)
                        || fraction_digits
                end as padded
            from scaled
            left join
                currencies as prefixed
                on scaled.prefix_token = prefixed.token
                and scaled.word_set = prefixed.word_set
            left join
                currencies as suffixed
                on scaled.suffix_token = suffixed.token
                and scaled.word_set = suffixed.word_set
        ),

        trimmed as (select *, trim(trailing '.' from trim(both '0' from padded)) as magnitude from checked)

    select
        field_key,
        value,
        is_typed,
        case
            when not is_number
            then text
            when magnitude = ''
            then '0'
            else
                case when signs in ('#', '+#') then '' else '-' end
                || case when magnitude like '.%' then '0' else '' end
                || magnitude
        end as parsed_value,
        case when is_number then currency end as currency,
        is_number and shift = 0 and exponent = '' and whole_digits not like '0_%' as is_plain,
        case when not is_number then 'unparseable' end as parse_problem
    from trimmed
{%- endmacro %}

{# Digits that are ungrouped, in threes, or grouped the Indian way, with an optional fraction. #}
{% macro grouped_number(grouping_mark, decimal_mark) %}
    {% set forms = [
        "[0-9]+",
        "[1-9][0-9]?([" ~ grouping_mark ~ "][0-9]{2})+[" ~ grouping_mark ~ "][0-9]{3}",
    ] %}
    {% for mark in [grouping_mark, " ", "\\x27"] %}
        {% do forms.append("[1-9][0-9]{0,2}([" ~ mark ~ "][0-9]{3})+") %}
    {% endfor %}
    {{ return("^(" ~ forms | join("|") ~ ")([" ~ decimal_mark ~ "][0-9]+)?$") }}
{% endmacro %}
