{# The normal quantile of a two-sided 95% interval. #}
{% macro z_95() -%} 1.959963984540054e0 {%- endmacro %}

{% macro wilson_bound(share, size, sign) -%}
    {%- set z = goldline.z_95() -%}
    least(
        1e0,
        greatest(
            0e0,
            (
                {{ share }} * {{ size }} + {{ z }} * {{ z }} / 2
                {{ sign }} {{ z }}
                * sqrt({{ share }} * (1 - {{ share }}) * {{ size }} + {{ z }} * {{ z }} / 4)
            )
            / ({{ size }} + {{ z }} * {{ z }})
        )
    )
    + 0 * {{ share }}
{%- endmacro %}

{#
    Aggregates: the sums that describe a ratio and how it clusters, from one row a document with its
    numerator and denominator. They add up across days and classes.
#}
{% macro moments(numerator, denominator, weight="1") -%}
    {%- set hits, trials = "(" ~ numerator ~ ")", "(" ~ denominator ~ ")" -%}
    {%- set misses = "(" ~ trials ~ " - " ~ hits ~ ")" -%}
    {%- for name, term in {
        "sampled_documents": "case when " ~ trials ~ " > 0 then 1 else 0 end",
        "hits": hits,
        "trials": trials,
        "squared_misses": misses ~ " * " ~ misses,
        "weighted_misses": misses ~ " * " ~ trials,
        "squared_trials": trials ~ " * " ~ trials,
    }.items() %}
        {{ goldline.total(term ~ ("" if weight == "1" else " * " ~ weight)) }}
        as {{ name }}{{ "," if not loop.last }}
    {%- endfor %}
{%- endmacro %}

{#
    Adds estimate, estimate_low, estimate_high and effective_size to a relation that has the moments.
    It is Wilson's interval on the effective sample size, which is at most that of independent values;
    docs/metrics.md gives the reasons.
#}
{% macro with_interval(relation, least_variance="1e0 / trials", correction="0", unexplained="1") -%}
    {%- set z_squared = goldline.z_95() ~ " * " ~ goldline.z_95() -%}
    with
        shares as (
            select
                *,
                {{ goldline.ratio("hits + " ~ correction, "trials") }} as estimate,
                {{ goldline.ratio("trials - hits", "trials") }} as miss_share,
                -- About how many documents hold the errors.
                coalesce(
                    {{ goldline.ratio("power(trials - hits, 2)", "squared_misses") }}, 0
                ) as erring_documents,
                -- The share of wholly different documents that a sample of this size could have missed.
                {{ z_squared }} / (sampled_documents + {{ z_squared }}) as unseen_share
            from {{ relation }}
        ),

        -- A variance of v per unit of p(1 - p) is an effective size of 1 / v.
        variances as (
            select
                *,
                {{ goldline.ratio("1", "sampled_documents") }} as worst_variance,
                case
                    when hits > 0 and hits < trials and sampled_documents > 1.000001
                    then
                        greatest(
                            {{ least_variance }},
                            (
                                squared_misses
                                - 2 * miss_share * weighted_misses
                                + miss_share * miss_share * squared_trials
                            )
                            * sampled_documents
                            / (sampled_documents - 1)
                            / (cast(hits as double) * (trials - hits))
                        )
                        * {{ unexplained }}
                end as seen_variance
            from shares
        ),

        -- One imagined document with the worst clustering stands beside those that had errors.
        sizes as (
            select
                *,
                (erring_documents + 1) / (
                    erring_documents * coalesce(seen_variance, worst_variance) + worst_variance
                ) as effective_size
            from variances
        )

    select
        *,
        least(
            {{ goldline.wilson_bound("estimate", "effective_size", "-") }}, estimate * (1 - unseen_share)
        ) as estimate_low,
        greatest(
            {{ goldline.wilson_bound("estimate", "effective_size", "+") }},
            estimate + (1 - estimate) * unseen_share
        ) as estimate_high
    from sizes
{%- endmacro %}
