{# What is wrong with a pair of readings, or NULL if nothing is. Arguments are as for `values_match`. #}
{% macro error_kind(expected, offered, rule, is_match) -%}
    case
        when {{ expected }}.parsed_value is null
        then case when {{ offered }}.parsed_value is not null then 'not_in_document' end
        when {{ offered }}.parsed_value is null
        then 'not_extracted'
        when {{ is_match }}
        then null
        when {{ rule }}.field_type = 'number' and {{ goldline.currencies_differ(expected, offered) }}
        then 'other_currency'
        when {{ offered }}.parse_problem is not null
        then {{ offered }}.parse_problem
        when {{ expected }}.parse_problem = 'ambiguous_date'
        then 'ambiguous_date'
        when {{ expected }}.parse_problem is not null
        then 'label_' || {{ expected }}.parse_problem
        when
            {{ rule }}.field_type = 'number'
            and split_part({{ expected }}.parsed_value, ' ', 2)
            <> split_part({{ offered }}.parsed_value, ' ', 2)
        then 'other_currency'
        when {{ rule }}.field_type in ('date', 'number', 'category')
        then 'other_' || {{ rule }}.field_type
        when {{ rule }}.field_type = 'boolean'
        then 'opposite_answer'
        else 'other_text'
    end
{%- endmacro %}

{# The macros below read the columns of int_goldline__verdicts. #}
{% macro outcome() -%}
    case
        when error_kind is null
        then case when is_labelled_absent then 'correct_absent' else 'correct' end
        when error_kind = 'not_extracted'
        then 'missed'
        when error_kind in ('not_in_document', 'extra_value')
        then 'spurious'
        else 'wrong'
    end
{%- endmacro %}

{# An identical pair keeps its text once. #}
{% macro extracted_value() -%}
    coalesce(extracted_value, case when outcome = 'correct' then expected_value end)
{%- endmacro %}

{# The error's size where it has one, else its kind. #}
{% macro reason() -%}
    {%- set days = (
        "abs("
        ~ goldline.days_between(
            "try_cast(expected_parsed as date)", "try_cast(extracted_parsed as date)"
        )
        ~ ")"
    ) -%}
    {%- set gap = "abs(try_cast(extracted_parsed as decimal(37, 12)) - try_cast(expected_parsed as decimal(37, 12)))" -%}
    case
        when error_kind is null
        then
            case
                when is_labelled_absent
                then 'absent'
                when extracted_value is null or expected_value = extracted_value
                then 'identical'
                when expected_parsed = extracted_parsed
                then 'equivalent'
                else 'within_tolerance'
            end
        when error_kind = 'other_date' and length(expected_parsed || extracted_parsed) = 20
        then {{ goldline.counted(days, "day") }} || ' off'
        when error_kind = 'other_number' and {{ gap }} > 0
        then {{ goldline.decimal_text(gap) }} || ' off'
        when error_kind = 'other_text' and length(expected_parsed) + length(extracted_parsed) <= 400
        then {{ goldline.counted("levenshtein(expected_parsed, extracted_parsed)", "edit") }} || ' off'
        else error_kind
    end
{%- endmacro %}

{% macro message(error_kind) -%}
    case
        {{ error_kind }}
        when 'not_extracted'
        then 'The label has a value, and none was extracted for it.'
        when 'not_in_document'
        then 'The labels have no such value.'
        when 'extra_value'
        then 'The field takes one value, and another was judged in its place.'
        when 'ambiguous_date'
        then 'Day and month can be read either way. Set date_order in field_specs.'
        when 'unparseable'
        then 'The extracted value cannot be read as a ' || field_type || '.'
        when 'label_unparseable'
        then 'The label cannot be read as a ' || field_type || '.'
        when 'outside_taxonomy'
        then 'The extracted value is outside the taxonomy.'
        when 'label_outside_taxonomy'
        then 'The label is outside the taxonomy.'
        when 'formatting_only'
        then 'The texts differ only in formatting, which the rule ' || cleared_by || ' ignores.'
        when 'other_currency'
        then 'The two amounts are in different currencies or units.'
        else
            case when error_kind is not null then 'The values differ under the rule ' || match_rule || '.' end
    end
{%- endmacro %}

{# "1 day", "3 days". The number may be costly, so it is named once. #}
{% macro counted(number, noun) -%}
    substr(
        replace(' ' || cast({{ number }} as string) || ' {{ noun }}s', ' 1 {{ noun }}s', ' 1 {{ noun }}'), 2
    )
{%- endmacro %}
