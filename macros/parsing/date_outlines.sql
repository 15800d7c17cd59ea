{#
    Looks up the words in each day_text of `times_of_day`. Adds written_month, month_name, era_offset and an outline,
    which is NULL if the words are no date's. An outline keeps digits, separators and markers. M is the month's
    name, and _ any other word.
#}
{% macro date_outlines(texts, words) -%}
    {%- set era_initials = [
        ("^r([0-9]{1,2}[./年])", "令和$1"),
        ("^h([0-9]{1,2}[./年])", "平成$1"),
        ("^s([0-9]{1,2}[./年])", "昭和$1"),
    ] -%}

    {#- A marker is a word by itself. Thai abbreviations hold full stops, and Levantine months a space. -#}
    {%- set word = "[月日]曜日?|[월일]요일|[年月日号號년월일]|[ก-๎]+(?:\\.[ก-๎]+)*|(?:كانون |تشرين )?[^0-9 ,./\\x27-]+" -%}

    {%- set outlining = [
        ("<[年년]>", "年"),
        ("<[月월]>", "月"),
        ("<[日号號일]>", "日"),
        ("<[^>]*>", "_"),
        ("^(_-_|[_ ,])*[ ,]|[_ ,.]+$", ""),
        ("^_([0-9]+年)", "$1"),
    ] -%}
    with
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
            from {{ texts }}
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
        )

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
{%- endmacro %}
