{# The terms whose sums `with_risk_assistance` needs, from rows with a weight, a risk_gap and the plain `moments`. #}
{% macro risk_terms() %}
    {% set weight = goldline.weight_units() %}
    {#- w(w - 1): risks tell about the documents that an audit stands for, but not about the process. #}
    {% set sampled_gap = "cast(round(weight * (weight - 1) * risk_gap) as decimal(28, 0))" %}
    {{
        return(
            {
                "gap_total": weight ~ " * risk_gap * document_count",
                "gap_spread": sampled_gap ~ " * risk_gap * document_count",
                "gap_misses": sampled_gap ~ " * (trials - hits)",
                "gap_trials": sampled_gap ~ " * trials",
                "even_squared_misses": weight ~ " * squared_misses",
                "even_weighted_misses": weight ~ " * weighted_misses",
                "even_squared_trials": weight ~ " * squared_trials",
            }
        )
    }}
{% endmacro %}

{#
    The regression estimator. Production's risk gaps add up to 0, so where the weighed sample's do not, it drew
    riskier or safer documents than there are, and the errors that go with the difference are taken off.

    Adds to a relation of weighed moments and `risk_terms`: the `correction` to its hits, the share of its
    variance that is left `unexplained`, and even_audit_count: how many even audits would have that variance.
#}
{% macro with_risk_assistance(relation) -%}
    with
        shares as (
            select
                *,
                {{ goldline.ratio("trials - hits", "trials") }} as missed_share,
                -- A slope that rests on a few erring documents is only partly believed.
                {{
                    goldline.ratio(
                        "power(trials - hits, 2)", "power(trials - hits, 2) + 10 * squared_misses"
                    )
                }} as trust
            from {{ relation }}
        ),

        spreads as (
            select
                *,
                gap_misses - missed_share * gap_trials as covariance,
                squared_misses
                - 2 * missed_share * weighted_misses
                + missed_share * missed_share * squared_trials as error_spread,
                even_squared_misses
                - 2 * missed_share * even_weighted_misses
                + missed_share * missed_share * even_squared_trials as even_spread
            from shares
        ),

        slopes as (
            select
                *,
                coalesce(trust * covariance / nullif(gap_spread, 0), 0) as slope,
                -- The moments are in millionths of a weight, squared.
                greatest(
                    0.1,
                    1 - coalesce(
                        trust
                        * (2 - trust)
                        * 1e12
                        * covariance
                        * covariance
                        / nullif(gap_spread * error_spread, 0),
                        0
                    )
                ) as unexplained
            from spreads
        )

    select
        *,
        greatest(- hits / 2, least((trials - hits) / 2, slope * gap_total)) as correction,
        {{ goldline.ratio("even_spread * document_weights", "error_spread * unexplained") }}
        as even_audit_count
    from slopes
{%- endmacro %}
