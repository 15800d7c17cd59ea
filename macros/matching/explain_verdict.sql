{# Why a verdict is what it is. Each macro reads the columns of `verdict_columns` and of the field. #}
{% macro error_kind(is_extra, field_type="field_type") -%}
    case
        when outcome in ('correct', 'correct_absent')
        then null
        when outcome = 'missed'
        then 'not_extracted'
        when outcome = 'spurious'
        then case when {{ is_extra }} then 'extra_value' else 'not_in_document' end
        when obstacle = 'label_ambiguous_date'
        then 'ambiguous_date'
        when obstacle is not null
        then obstacle
        when {{ field_type }} in ('date', 'number', 'category')
        then 'other_' || {{ field_type }}
        when {{ field_type }} = 'boolean'
        then 'opposite_answer'
        else 'other_text'
    end
{%- endmacro %}

{# The error's size where it has one, else its kind. #}
{% macro verdict_reason() -%}
    {%- set days = (
        "abs("
        ~ goldline.days_between(
            "try_cast(expected_parsed as date)", "try_cast(extracted_parsed as date)"
        )
        ~ ")"
    ) -%}
    {%- set gap = "abs(try_cast(extracted_parsed as decimal(37, 12)) - try_cast(expected_parsed as decimal(37, 12)))" -%}
    case
        when outcome = 'correct_absent'
        then 'absent'
        when outcome = 'correct'
        then
            case
                when expected_value = extracted_value
                then 'identical'
                when expected_parsed = extracted_parsed
                then 'equivalent'
                else 'within_tolerance'
            end
        when error_kind = 'other_date'
        then {{ goldline.counted(days, "day") }} || ' off'
        when error_kind = 'other_number' and {{ gap }} > 0
        then {{ goldline.decimal_text(gap) }} || ' off'
        when error_kind = 'other_text' and length(expected_parsed) + length(extracted_parsed) <= 400
        then {{ goldline.counted("levenshtein(expected_parsed, extracted_parsed)", "edit") }} || ' off'
        else error_kind
    end
{%- endmacro %}

{% macro verdict_message() -%}
    case
        error_kind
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
