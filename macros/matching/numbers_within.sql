{#
    Whether two parsed numbers are within a tolerance, the limit included. A unit follows its number after a
    space, and must be the same.

    Doubles only spare the work for pairs that are far from the limit: the margin is a thousand
    times their rounding error. Decimals settle the rest, and a pair too long for them is no match.
#}
{% macro numbers_within(expected, offered, tolerance, is_percent) -%}
    {%- set without_unit = "case when contains(NUMBER, ' ') then left(NUMBER, instr(NUMBER, ' ') - 1) else NUMBER end" -%}
    {%- set truth, answer = without_unit.replace("NUMBER", expected), without_unit.replace(
        "NUMBER", offered
    ) -%}
    {%- set rough_truth, rough_answer = (
        "try_cast(" ~ truth ~ " as double)",
        "try_cast(" ~ answer ~ " as double)",
    ) -%}
    {%- set rough_excess -%}
        (abs({{ rough_answer }} - {{ rough_truth }})
        - cast({{ tolerance }} as double) * case when {{ is_percent }} then abs({{ rough_truth }}) / 100 else 1 end)
    {%- endset -%}
    {%- set places -%}
        greatest(length(split_part({{ truth }}, '.', 2)), length(split_part({{ answer }}, '.', 2)))
    {%- endset -%}
    {%- set without_point -%}
        try_cast(replace(NUMBER, '.', '') || repeat('0', {{ places }} - length(split_part(NUMBER, '.', 2))) as decimal(22, 0))
    {%- endset -%}
    {%- set whole_truth, whole_answer = without_point.replace("NUMBER", truth), without_point.replace(
        "NUMBER", answer
    ) -%}
    coalesce(
        case
            when length({{ expected }}) > 300 or length({{ offered }}) > 300
            then false
            when
                substr({{ expected }}, length({{ truth }}) + 1)
                <> substr({{ offered }}, length({{ answer }}) + 1)
            then false
            when abs({{ rough_excess }}) > 1e-12 * (abs({{ rough_truth }}) + abs({{ rough_answer }}))
            then {{ rough_excess }} < 0
            when {{ is_percent }}
            then
                abs({{ whole_answer }} - {{ whole_truth }}) * cast(100 as decimal(3, 0))
                <= abs({{ whole_truth }}) * cast({{ tolerance }} as decimal(15, 12))
            when {{ places }} <= 18
            then
                abs(try_cast({{ answer }} as decimal(37, 18)) - try_cast({{ truth }} as decimal(37, 18)))
                <= {{ tolerance }}
        end,
        false
    )
{%- endmacro %}
