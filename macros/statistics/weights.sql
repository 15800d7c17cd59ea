{# A weight in millionths. Sums of whole numbers are exact, so neither row order nor the engine moves a status. #}
{% macro weight_units() -%} cast(cast(round(weight * 1e6) as bigint) as decimal(19, 0)) {%- endmacro %}

{% macro from_weight_units(total) -%} cast(coalesce({{ total }}, 0) as double) / 1e6 {%- endmacro %}

{# Each weighed moment, as a plain one and the power of the weight that it takes. #}
{% macro weighed_moment_terms() %}
    {{
        return(
            {
                "hits": ("hits", 1),
                "trials": ("trials", 1),
                "squared_misses": ("squared_misses", 2),
                "weighted_misses": ("weighted_misses", 2),
                "squared_trials": ("squared_trials", 2),
                "document_weights": ("sampled_documents", 1),
                "squared_document_weights": ("sampled_documents", 2),
                "squared_value_weights": ("trials", 2),
                "squared_hit_weights": ("hits", 2),
            }
        )
    }}
{% endmacro %}

{% macro weighed_moment_names() %} {{ return(goldline.weighed_moment_terms() | list) }} {% endmacro %}

{# Aggregates: the weighed moments, from rows that have a `weight` and the plain `moments`. #}
{% macro weighed_moments() -%}
    {%- for name, (plain, power) in goldline.weighed_moment_terms().items() %}
        sum(
            {{ ([goldline.weight_units()] * power) | join(" * ") }} * {{ plain }}
        ) as {{ name }}{{ "," if not loop.last }}
    {%- endfor %}
{%- endmacro %}

{# Kish's effective count: how many equal weights would say as much. #}
{% macro effective_count(weights, squared_weights) -%}
    {{ goldline.ratio("power(" ~ weights ~ ", 2)", squared_weights) }}
{%- endmacro %}

{#
    `with_interval` for weighed moments: the ratio estimator, with its linearized variance. That is at
    least what independent values with these weights would have. The other arguments are from `with_risk_assistance`.
#}
{% macro with_weighed_interval(relation, correction="0", unexplained="1") -%}
    {%- set counted -%}
        (
            select
                *,
                coalesce({{ goldline.effective_count("document_weights", "squared_document_weights") }}, 0) as sampled_documents
            from {{ relation }}
        ) as weighed
    {%- endset -%}
    {%- set least_variance -%}
        (squared_hit_weights / cast(hits as double) * miss_share + (squared_value_weights - squared_hit_weights) / cast(trials - hits as double) * estimate) / cast(trials as double)
    {%- endset -%}
    {{ goldline.with_interval(counted, least_variance, correction, unexplained) }}
{%- endmacro %}
