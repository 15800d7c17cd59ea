{#
    Reads numbers, from the rows of `number_pieces`.
    Gives field_key, value, is_typed, parsed_value, currency (the codes it may be in), parse_problem, and
    is_plain for a number that could not as well be a code or a phone number.
    The parsed number is text in its shortest plain form, so that no digit is ever rounded away. A unit,
    `cr` or `dr` follows it after a space.
#}
{% macro parse_numbers(pieces, words) -%}
    {#- Scale words of Chinese, Japanese and Korean touch the currency that follows. -#}
    {%- set first_word = (
        "^([十百千万萬亿億兆]+|[십백천만억조]+|mil mil\\p{L}+|mil m\\b|mil[.]|[\\p{L}\\p{M}॰]+)"
    ) -%}
    {%- set well_known = (
        "\\p{Sc}|[%‰円元원]|\\b(usd|eur|gbp|chf|jpy|cny|inr|aud|euros?|dollars?|percent)\\b"
    ) -%}
    with
        lexicon as (
            select
                word_set,
                word,
                {{ goldline.sorted_join("case when word_list = 'currency' then meaning end", "' '") }}
                as codes,
                min(case when word_list like '%scale' then try_cast(meaning as int) end) as power,
                max(word_list = 'english_scale') as is_english,
                min(case when word_list = 'unit' then meaning end) as unit
            from {{ words }}
            where word_list in ('currency', 'scale', 'english_scale', 'unit')
            group by word_set, word
        ),

        -- A word that is a unit and something else too is told by its case and by a currency before it.
        measured as (
            select
                pieces.*,
                case
                    when whole.unit is null or prefix <> ''
                    then null
                    when whole.codes is not null and instr(value, suffix) = 0
                    then null
                    when suffix = 'm' and not {{ goldline.regex_found("value", "\\p{Z}m") }}
                    then null
                    else whole.unit
                end as unit,
                case
                    when suffix <> '' and whole.codes is null
                    then regexp_extract(suffix, {{ goldline.regex(first_word) }}, 0)
                end as first_word
            from {{ pieces }} as pieces
            left join lexicon as whole on pieces.suffix = whole.word and pieces.word_set = whole.word_set
        ),

        scaled as (
            select
                measured.*,
                coalesce(scales.power, 0)
                + case when exponent = '' then 0 else try_cast(substr(exponent, 2) as smallint) end as shift,
                -- A billion is 10^12 in most languages that write a decimal comma.
                coalesce(scales.is_english, false)
                and (mark = ',' or (decimal_mark = ',' and fraction_digits = '')) as is_scale_in_doubt,
                case
                    when measured.unit is not null
                    then ''
                    when scales.word is null
                    then suffix
                    else
                        {{
                            goldline.regex_replace(
                                "substr(suffix, length(first_word) + 1)",
                                "^[-+(). ]*((de|di|of) |d\\x27)?",
                                "''",
                            )
                        }}
                end as last_word
            from measured
            left join
                (select * from lexicon where power is not null) as scales
                on case when measured.unit is null then first_word end = scales.word
                and measured.word_set = scales.word_set
        ),

        checked as (
            select
                field_key,
                value,
                is_typed,
                text,
                signs,
                coalesce(side, scaled.unit, case when suffixed.codes is null then suffixed.unit end) as unit,
                case
                    when length(suffixed.codes) < length(prefixed.codes)
                    then suffixed.codes
                    else coalesce(prefixed.codes, suffixed.codes)
                end as currency,
                coalesce(
                    mark is not null
                    and abs(shift) <= 100
                    and not is_scale_in_doubt
                    and signs in ('#', '+#', '-#', '#-', '(#)')
                    and (side is null or scaled.unit is null)
                    and (prefix = '' or prefixed.codes is not null)
                    and (
                        last_word = ''
                        or suffixed.codes is not null
                        or (suffixed.unit is not null and prefix = '' and side is null)
                    )
                    and case
                        -- Before rupiah, M is miliar as well as million.
                        when first_word = 'm' and 'IDR' in (prefixed.codes, suffixed.codes)
                        then false
                        when prefixed.codes <> suffixed.codes
                        then {{ goldline.share_a_word("prefixed.codes", "suffixed.codes") }}
                        else true
                    end,
                    false
                ) as is_number,
                -- "R12" and "ALL 5" are more likely codes than amounts.
                case
                    when shift <> 0 or exponent <> '' or has_fraction_sign or whole_digits like '0_%'
                    then false
                    when signs = '+#' and fraction_digits = '' and prefix || suffix = ''
                    then false
                    when prefix in ('', '$') and suffix = ''
                    then true
                    when
                        length(prefix || suffix) > 1
                        and {{ goldline.regex_found("text", "[0-9][.,][0-9]{2}") }}
                    then true
                    else {{ goldline.regex_found("prefix || ' ' || suffix", well_known) }}
                end as looks_plain,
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
                lexicon as prefixed on scaled.prefix = prefixed.word and scaled.word_set = prefixed.word_set
            left join
                lexicon as suffixed
                on scaled.last_word = suffixed.word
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
            else
                case when signs in ('#', '+#') or magnitude = '' then '' else '-' end
                || case when magnitude = '' or magnitude like '.%' then '0' else '' end
                || magnitude
                || coalesce(' ' || unit, '')
        end as parsed_value,
        case when is_number then currency end as currency,
        is_number and looks_plain and unit is null as is_plain,
        case when not is_number then 'unparseable' end as parse_problem
    from trimmed
{%- endmacro %}
