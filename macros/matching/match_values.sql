{#
    For your own models: judges pairs of values as field_verdicts does.

    `pairs` is a relation or a CTE's name with expected_value, extracted_value, field_type, match_rule,
    tolerance, date_order and decimal_mark; the last four may hold NULL. The result adds outcome,
    reason, error_kind, expected_parsed and extracted_parsed to the `keep` columns. A pair whose rule
    is unknown or lacks its tolerance stops the query.
#}
{% macro match_values(pairs, keep=[]) -%}
    {%- set rule = "field_type, match_rule, tolerance, date_order, decimal_mark" -%}
    {%- set words = ref("int_goldline__words") -%}
    with
        goldline_pairs as (
            select
                {% for column in keep %} {{ column }}, {% endfor %}
                cast(expected_value as string) as expected_text,
                cast(extracted_value as string) as extracted_text,
                {{ goldline.content_hash(rule.split(", ")) }} as field_key
            from {{ pairs }}
        ),

        goldline_given_rules as (
            select distinct
                {{ goldline.content_hash(rule.split(", ")) }} as field_key,
                cast(field_type as string) as field_type,
                coalesce(
                    cast(match_rule as string), {{ goldline.default_match_rule("field_type") }}
                ) as match_rule,
                cast(tolerance as decimal(24, 12)) as tolerance,
                cast(date_order as string) as date_order,
                coalesce(cast(decimal_mark as string), '.') as decimal_mark
            from {{ pairs }}
        ),

        goldline_rules as (
            select
                field_key,
                0 as profile_key,
                field_type,
                match_rule,
                date_order,
                decimal_mark,
                case
                    when
                        known.match_rule is null
                        or (known.most is not null and not coalesce(tolerance between 0 and most, false))
                    then
                        {{
                            goldline.raise_error(
                                "concat_ws(' ', 'match_values: unknown rule or impossible tolerance:', field_type, match_rule)"
                            )
                        }}
                    when known.most is not null
                    then tolerance
                end as tolerance
            from goldline_given_rules
            left join ({{ goldline.match_rules() }}) as known using (field_type, match_rule)
        ),

        goldline_terms as (
            select field_key, '' as term, '' as canonical_term from goldline_rules where false
        ),

        goldline_values as (
            select field_key, expected_text as value, cast(null as string) as value_type
            from goldline_pairs
            union
            select field_key, extracted_text, null
            from goldline_pairs
        ),

        goldline_dictionary as (
            {{ goldline.build_dictionary("goldline_values", "goldline_rules", "goldline_terms", words) }}
        ),

        goldline_parsed as (
            select
                *,
                cast(null as string) as item_id,
                cast(null as bigint) as span_start,
                cast(null as bigint) as span_end,
                cast(null as double) as confidence,
                cast(null as string) as rule_id
            from
                (
                    {{
                        goldline.read_values(
                            "goldline_values", "goldline_rules", "goldline_dictionary", words
                        )
                    }}
                ) as parsed
        ),

        goldline_verdicts as (
            select
                {% for column in keep %} pairs.{{ column }} as kept_{{ column }}, {% endfor %}
                rules.field_type as judged_type,
                {{
                    goldline.verdict_columns(
                        "expected.", "offered.", goldline.values_match("expected.", "offered.", "rules.")
                    )
                }}
            from goldline_pairs as pairs
            inner join goldline_rules as rules on pairs.field_key = rules.field_key
            left join
                goldline_parsed as expected
                on pairs.field_key = expected.field_key
                and pairs.expected_text = expected.value
            left join
                goldline_parsed as offered
                on pairs.field_key = offered.field_key
                and pairs.extracted_text = offered.value
        )

    select
        {% for column in keep %} kept_{{ column }} as {{ column }}, {% endfor %} outcome,
        {{ goldline.verdict_reason() }} as reason,
        error_kind,
        expected_parsed,
        extracted_parsed
    from
        (
            select *, {{ goldline.error_kind("false", "judged_type") }} as error_kind from goldline_verdicts
        ) as explained
{%- endmacro %}
