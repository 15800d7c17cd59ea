{% macro outcomes() %}
    {{ return(["correct", "wrong", "missed", "spurious", "correct_absent"]) }}
{% endmacro %}

{# The five outcome counts, and how often "no value" was right. #}
{% macro counted_columns() %}
    {{
        return(
            [
                "correct_count",
                "wrong_count",
                "missed_count",
                "spurious_count",
                "correct_absent_count",
                "labelled_absent_count",
            ]
        )
    }}
{% endmacro %}

{% macro is_labelled_absent() -%} can_be_absent and not is_extra and expected_parsed is null {%- endmacro %}

{# Aggregates: the five outcome counts, from rows that already have them. #}
{% macro sum_outcomes(weight=none) -%}
    {%- for outcome in goldline.outcomes() %}
        {{ goldline.total(outcome ~ "_count" ~ (" * " ~ weight if weight else "")) }}
        as {{ outcome }}_count{{ "," if not loop.last }}
    {%- endfor %}
{%- endmacro %}

{# A query for those counts, with one row per run, document and field. #}
{% macro cell_counts() -%}
    select trial_key, document_key, field_key, {{ goldline.counted_columns() | join(", ") }}
    from {{ ref("int_goldline__outcome_counts") }}
    where not is_repeated
    union all
    select
        trial_key,
        document_key,
        field_key
        {%- for column in goldline.counted_columns() %}, cast(sum({{ column }}) as int) {%- endfor %}
    from {{ ref("int_goldline__outcome_counts") }}
    where is_repeated
    group by trial_key, document_key, field_key
{%- endmacro %}

{% macro total(expression) -%} cast(coalesce(sum({{ expression }}), 0) as bigint) {%- endmacro %}

{# The five outcome counts, and tp, fp and fn from them. #}
{% macro count_columns() -%}
    correct_count,
    wrong_count,
    missed_count,
    spurious_count,
    correct_absent_count,
    correct_count as tp,
    wrong_count + spurious_count as fp,
    wrong_count + missed_count as fn
{%- endmacro %}
