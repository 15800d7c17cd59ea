{# The column lists that the scoring models share. #}
{% macro given_columns(alias) -%}
    {{ alias }}.value,
    {{ alias }}.value_type,
    {{ alias }}.item_id,
    {{ alias }}.span_start,
    {{ alias }}.span_end
{%- endmacro %}

{# A value as given, and its `reading`. #}
{% macro read_columns(alias) -%}
    {{ goldline.given_columns(alias) }},
    {{ alias }}.parsed_value,
    {{ alias }}.currency,
    {{ alias }}.parse_problem,
    {{ alias }}.figure,
    {{ alias }}.bare_text,
    {{ alias }}.has_short_year,
    {{ alias }}.typed_as
{%- endmacro %}

{# A label as a row of int_goldline__trial_values. #}
{% macro expected_columns(trial_key, alias) -%}
    {{ trial_key }} as trial_key,
    {{ alias }}.document_key,
    {{ alias }}.field_key,
    {{ alias }}.is_list,
    true as is_expected,
    {{ goldline.given_columns(alias) }},
    {{ alias }}.alternative_number,
    cast(null as double) as confidence,
    cast(null as string) as rule_id,
    cast(null as timestamp) as extracted_at
{%- endmacro %}

{# An extraction as one. #}
{% macro offered_columns(trial_key, alias) -%}
    {{ trial_key }} as trial_key,
    {{ alias }}.document_key,
    {{ alias }}.field_key,
    {{ alias }}.is_list,
    false as is_expected,
    {{ goldline.given_columns(alias) }},
    cast(null as int) as alternative_number,
    {{ alias }}.confidence,
    {{ alias }}.rule_id,
    {{ alias }}.extracted_at
{%- endmacro %}

{# What a verdict shows of its two values: taken from these aliases or, with none, passed on. #}
{% macro pair_columns(expected=none, offered=none) -%}
    {%- for name in ["value", "item_id", "span_start", "span_end"] %}
        {% if expected %} {{ expected }}.{{ name }} as {% endif %} expected_{{ name }},
        {% if offered %} {{ offered }}.{{ name }} as {% endif %} extracted_{{ name }},
    {%- endfor %}
    {% if offered %} {{ offered }}.confidence, {{ offered }}.rule_id
    {% else %} confidence, rule_id
    {% endif %}
{%- endmacro %}

{# The runner's hint `null_without`, for the details that most inputs lack. #}
{% macro optional_details(sources=["int_goldline__label_rows", "int_goldline__extraction_rows"]) %}
    {% set columns = [
        "value_type",
        "item_id",
        "span_start",
        "span_end",
        "confidence",
        "rule_id",
        "extracted_at",
    ] %}
    {{ return({"sources": sources, "columns": columns}) }}
{% endmacro %}

{# Ties go by content, so that neither row order nor the engine decides. #}
{% macro most_confident_first(value="value", start="span_start", end="span_end", item_id="item_id") -%}
    confidence desc nulls last,
    {{ [value, start, end, "rule_id", item_id] | join(" nulls last, ") }} nulls last
{%- endmacro %}
