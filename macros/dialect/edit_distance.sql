{# Whether two texts are at most `most_edits` character edits apart. #}
{% macro within_edits(first, second, most_edits) -%}
    {{ return(adapter.dispatch("within_edits", "goldline")(first, second, most_edits)) }}
{%- endmacro %}

{% macro default__within_edits(first, second, most_edits) -%}
    case
        when abs(length({{ first }}) - length({{ second }})) > {{ most_edits }} then false
        else levenshtein({{ first }}, {{ second }}) <= {{ most_edits }}
    end
{%- endmacro %}

{% macro spark__within_edits(first, second, most_edits) -%}
    levenshtein({{ first }}, {{ second }}, cast(least({{ most_edits }}, 2000000000) as int)) >= 0
{%- endmacro %}
