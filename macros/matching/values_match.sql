{#
    The one place that decides whether two parsed values match. Each argument is what comes before
    its columns' names, such as "labels." or "expected_".

    expected, offered: parsed_value, currency, parse_problem, span_start, span_end
    rule:              field_type, match_rule, tolerance
    is_single:         no field is a list, so none is an entity and offsets are not read
#}
{% macro values_match(expected, offered, rule, is_single=false) -%}
    {%- set truth, answer = expected ~ "parsed_value", offered ~ "parsed_value" -%}
    {%- set tolerance = rule ~ "tolerance" -%}
    case
        when {{ truth }} is null or {{ answer }} is null
        then false
        {%- if not is_single %}
            when {{ rule }}field_type = 'entity' then {{ goldline.entities_match(expected, offered, rule) }}
        {%- endif %}
        when {{ goldline.currencies_differ(expected, offered) }}
        then false
        when {{ truth }} = {{ answer }}
        then true
        when
            {{ tolerance }} is null
            or {{ expected }}parse_problem is not null
            or {{ offered }}parse_problem is not null
        then false
        when {{ rule }}field_type = 'number'
        then {{ goldline.numbers_within(truth, answer, tolerance, rule ~ "match_rule = 'within_percent'") }}
        when {{ rule }}field_type = 'date'
        then
            abs(
                {{
                    goldline.days_between(
                        "try_cast(" ~ truth ~ " as date)", "try_cast(" ~ answer ~ " as date)"
                    )
                }}
            )
            <= {{ tolerance }}
        else {{ goldline.within_edits(truth, answer, goldline.most_edits(truth, answer, rule)) }}
    end
{%- endmacro %}

{% macro currencies_differ(expected, offered) -%}
    case
        when {{ expected }}currency <> {{ offered }}currency
        then not {{ goldline.share_a_word(expected ~ "currency", offered ~ "currency") }}
        else false
    end
{%- endmacro %}

{% macro most_edits(truth, answer, rule) -%}
    case
        when {{ rule }}match_rule = 'edit_distance'
        then cast({{ rule }}tolerance as bigint)
        else
            cast(
                floor(
                    (1 - cast({{ rule }}tolerance as decimal(13, 12)))
                    * cast(greatest(length({{ truth }}), length({{ answer }})) as decimal(10, 0))
                ) as bigint
            )
    end
{%- endmacro %}

{# Where either side has no offsets, `overlap` has only the text to go by. #}
{% macro entities_match(expected, offered, rule) -%}
    {%- set shared -%}
        (least({{ expected }}span_end, {{ offered }}span_end)
        - greatest({{ expected }}span_start, {{ offered }}span_start))
    {%- endset -%}
    {%- set covered -%}
        (greatest({{ expected }}span_end, {{ offered }}span_end)
        - least({{ expected }}span_start, {{ offered }}span_start))
    {%- endset -%}
    {%- set same_offsets -%}
        {{ expected }}span_start is not distinct from {{ offered }}span_start
        and {{ expected }}span_end is not distinct from {{ offered }}span_end
    {%- endset -%}
    case
        when
            {{ rule }}match_rule = 'overlap'
            and {{ expected }}span_end > {{ expected }}span_start
            and {{ offered }}span_end > {{ offered }}span_start
        then {{ shared }} > 0 and {{ shared }} >= cast({{ rule }}tolerance as decimal(13, 12)) * {{ covered }}
        else
            {{ expected }}parsed_value = {{ offered }}parsed_value
            and ({{ rule }}match_rule <> 'exact' or ({{ same_offsets }}))
    end
{%- endmacro %}
