{# Whether two texts are at most `most_edits` character edits apart. #}
{% macro within_edits(first, second, most_edits) -%}
    {{ return(adapter.dispatch("within_edits", "goldline")(first, second, most_edits)) }}
{%- endmacro %}

{#
    DuckDB's levenshtein fills its whole table, so long texts go to the function that the runner and the
    plugin register. Analyses and other projects' models do without it, since they may be run elsewhere.
#}
{% macro duckdb__within_edits(first, second, most_edits) -%}
    case
        when abs(length({{ first }}) - length({{ second }})) > {{ most_edits }}
        then false
        when contains({{ first }}, {{ second }}) or contains({{ second }}, {{ first }})
        then true
        {%- if model.unique_id.startswith("model.goldline.") and (
                goldline.is_precompiling() or goldline.has_plugin()
            ) %}
            when length({{ first }}) > 64
            then goldline_within_edits({{ first }}, {{ second }}, {{ most_edits }})
        {%- endif %}
        else levenshtein({{ first }}, {{ second }}) <= {{ most_edits }}
    end
{%- endmacro %}

{% macro spark__within_edits(first, second, most_edits) -%}
    levenshtein({{ first }}, {{ second }}, cast(least({{ most_edits }}, 2000000000) as int)) >= 0
{%- endmacro %}
