{#
    The one place that decides whether two values match. Each argument names a relation or a struct.

    expected, offered: the columns of a `reading`, and span_start and span_end if `has_offsets`
    rule:              field_type, match_rule, tolerance
#}
{% macro values_match(expected, offered, rule, has_offsets=true) -%}
    {%- set truth, answer = expected ~ ".parsed_value", offered ~ ".parsed_value" -%}
    {%- set tolerance = rule ~ ".tolerance" -%}
    case
        when {{ truth }} is null or {{ answer }} is null
        then false
        {%- if has_offsets %}
            when {{ rule }}.field_type = 'entity' then {{ goldline.entities_match(expected, offered, rule) }}
        {%- endif %}
        when {{ rule }}.field_type = 'number' and {{ goldline.currencies_differ(expected, offered) }}
        then false
        when {{ truth }} = {{ answer }}
        then true
        when {{ goldline.same_figure(expected, offered, rule) }}
        then not {{ goldline.currencies_differ(expected, offered) }}
        when {{ rule }}.match_rule in ('loose', 'alphanumeric')
        then coalesce({{ expected }}.bare_text = {{ offered }}.bare_text, false)
        when {{ rule }}.match_rule = 'contains'
        then contains({{ offered }}.bare_text, {{ expected }}.bare_text)
        -- Two different figures are never the same words, whatever brackets or signs tell them apart.
        when {{ rule }}.match_rule = 'auto'
        then
            coalesce({{ expected }}.bare_text = {{ offered }}.bare_text, false)
            and contains({{ truth }}, ' ')
            and ({{ expected }}.figure is null or {{ offered }}.figure is null)
        when {{ expected }}.parse_problem is not null or {{ offered }}.parse_problem is not null
        then false
        when {{ rule }}.field_type = 'date'
        then {{ goldline.dates_match(expected, offered, rule) }}
        when {{ tolerance }} is null
        then false
        when {{ rule }}.field_type = 'number'
        then {{ goldline.numbers_within(truth, answer, tolerance, rule ~ ".match_rule = 'within_percent'") }}
        else {{ goldline.within_edits(truth, answer, goldline.most_edits(truth, answer, rule)) }}
    end
{%- endmacro %}

{% macro currencies_differ(expected, offered) -%}
    case
        when {{ expected }}.currency <> {{ offered }}.currency
        then not {{ goldline.share_a_word(expected ~ ".currency", offered ~ ".currency") }}
        else false
    end
{%- endmacro %}

{# A typed cell is compared by value, and so is text under `auto`. True is also written 1, and a day as eight digits. #}
{% macro same_figure(expected, offered, rule) -%}
    {%- set first, second = expected ~ ".figure", offered ~ ".figure" -%}
    case
        coalesce({{ expected }}.typed_as, {{ offered }}.typed_as)
        when 'number'
        then {{ first }} = {{ second }}
        when 'date'
        then replace({{ first }}, '-', '') = replace({{ second }}, '-', '')
        when 'boolean'
        then
            {{ first }} = {{ second }}
            or {{ first }} || ' ' || {{ second }} in ('true 1', '1 true', 'false 0', '0 false')
        else
            {{ rule }}.match_rule = 'auto'
            and {{ first }} = {{ second }}
            and {{ first }} not in ('true', 'false')
    end
{%- endmacro %}

{# A two-digit year takes the other side's century. A month with no day is no number of days from anything. #}
{% macro dates_match(expected, offered, rule) -%}
    {%- set truth, answer = expected ~ ".parsed_value", offered ~ ".parsed_value" -%}
    {%- set in_one_century = "left(" ~ truth ~ ", 2) || substr(" ~ answer ~ ", 3)" -%}
    {%- set day = "try_cast(" ~ truth ~ " as date)" -%}
    case
        when length({{ truth }}) < 10 or length({{ answer }}) < 10
        then
            {{ truth }} = {{ in_one_century }}
            and ({{ expected }}.has_short_year or {{ offered }}.has_short_year)
        else
            least(
                abs({{ goldline.days_between(day, "try_cast(" ~ answer ~ " as date)") }}),
                case
                    when {{ expected }}.has_short_year or {{ offered }}.has_short_year
                    then abs({{ goldline.days_between(day, "try_cast(" ~ in_one_century ~ " as date)") }})
                end
            )
            <= coalesce({{ rule }}.tolerance, 0)
    end
{%- endmacro %}

{% macro most_edits(truth, answer, rule) -%}
    case
        when {{ rule }}.match_rule = 'edit_distance'
        then cast({{ rule }}.tolerance as bigint)
        else
            cast(
                floor(
                    (1 - cast({{ rule }}.tolerance as decimal(13, 12)))
                    * cast(greatest(length({{ truth }}), length({{ answer }})) as decimal(10, 0))
                ) as bigint
            )
    end
{%- endmacro %}

{# Where either side has no offsets, `overlap` has only the text to go by. #}
{% macro entities_match(expected, offered, rule) -%}
    {%- set shared -%}
        (least({{ expected }}.span_end, {{ offered }}.span_end)
        - greatest({{ expected }}.span_start, {{ offered }}.span_start))
    {%- endset -%}
    {%- set covered -%}
        (greatest({{ expected }}.span_end, {{ offered }}.span_end)
        - least({{ expected }}.span_start, {{ offered }}.span_start))
    {%- endset -%}
    {%- set same_offsets -%}
        {{ expected }}.span_start is not distinct from {{ offered }}.span_start
        and {{ expected }}.span_end is not distinct from {{ offered }}.span_end
    {%- endset -%}
    case
        when
            {{ rule }}.match_rule = 'overlap'
            and {{ expected }}.span_end > {{ expected }}.span_start
            and {{ offered }}.span_end > {{ offered }}.span_start
        then
            {{ shared }} > 0 and {{ shared }} >= cast({{ rule }}.tolerance as decimal(13, 12)) * {{ covered }}
        else
            {{ expected }}.parsed_value = {{ offered }}.parsed_value
            and ({{ rule }}.match_rule <> 'exact' or ({{ same_offsets }}))
    end
{%- endmacro %}
