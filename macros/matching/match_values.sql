{#
    For your own models: judges pairs of values as field_verdicts does.

    `pairs` is a relation or a CTE's name with expected_value, extracted_value, field_type, match_rule,
    tolerance, date_order and decimal_mark; the last four may hold NULL. The result adds outcome,
    reason, error_kind, expected_parsed and extracted_parsed to the `keep` columns. A pair whose rule
    is unknown or lacks its tolerance stops the query.
#}
{% macro match_values(pairs, keep=[]) -%}
    {%- set rule = "field_type, match_rule, tolerance, date_order, decimal_mark" -%}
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
                '' as word_set,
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

        goldline_texts as (
            select field_key, value, cast(null as string) as value_type, true as wants_entry
            from
                (
                    select field_key, expected_text as value
                    from goldline_pairs
                    union
                    select field_key, extracted_text
                    from goldline_pairs
                ) as texts
        ),

        goldline_unparsed as ({{ goldline.texts_to_parse("goldline_texts", "goldline_rules") }}),

        goldline_dictionary as (
            {{ goldline.parse_texts("goldline_unparsed", "goldline_rules", "goldline_terms") }}
        ),

        goldline_readings as (
            select
                texts.field_key,
                texts.value,
                cast(null as bigint) as span_start,
                cast(null as bigint) as span_end,
                {{ goldline.as_columns(goldline.reading("texts.value", "texts.value_type")) }}
            from goldline_texts as texts
            inner join
                goldline_rules as fields on texts.field_key = fields.field_key
                {{ goldline.join_entry("goldline_dictionary", "texts.value", "texts.value_type") }}
        ),

        goldline_verdicts as (
            select
                {% for column in keep %} pairs.{{ column }} as kept_{{ column }}, {% endfor %}
                {{
                    goldline.error_kind(
                        "expected",
                        "offered",
                        "rules",
                        goldline.values_match("expected", "offered", "rules"),
                    )
                }} as error_kind,
                expected.parsed_value is null as is_labelled_absent,
                expected.value as expected_value,
                offered.value as extracted_value,
                expected.parsed_value as expected_parsed,
                offered.parsed_value as extracted_parsed
            from goldline_pairs as pairs
            inner join goldline_rules as rules on pairs.field_key = rules.field_key
            left join
                goldline_readings as expected
                on pairs.field_key = expected.field_key
                and pairs.expected_text = expected.value
            left join
                goldline_readings as offered
                on pairs.field_key = offered.field_key
                and pairs.extracted_text = offered.value
        )

    select
        {% for column in keep %} kept_{{ column }} as {{ column }}, {% endfor %}
        {{ goldline.outcome() }} as outcome,
        {{ goldline.reason() }} as reason,
        {{ goldline.refined_error_kind() }} as error_kind,
        expected_parsed,
        extracted_parsed
    from goldline_verdicts
    left join
        ({{ goldline.looser_rules("goldline_verdicts") }}) as formatting using (
            expected_parsed, extracted_parsed
        )
{%- endmacro %}
