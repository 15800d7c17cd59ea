{#
    A query for each pair of wrong texts that differ only in formatting: expected_parsed, extracted_parsed,
    and in cleared_by the strictest rule that accepts them. `verdicts` has those two columns and error_kind.
#}
{% macro looser_rules(verdicts) -%}
    select *
    from
        (
            select
                expected_parsed,
                extracted_parsed,
                case
                    when truth = answer
                    then 'normalized'
                    -- Every mark counts in an e-mail or web address, and where there is nothing else.
                    when {{ goldline.regex_found("truth", "[^ ]@[^ ]|://|www\\.|^[ \\p{P}]*$") }}
                    then null
                    when
                        {{ goldline.alphanumeric_text("truth") }}
                        is distinct from {{ goldline.alphanumeric_text("answer") }}
                    then null
                    when {{ goldline.loose_text("truth") }} = {{ goldline.loose_text("answer") }}
                    then 'loose'
                    -- As long as a phone or account number, and no amount.
                    when
                        {{ goldline.regex_found("truth", "([0-9][ ()./-]*){7}") }} and not
                        {{
                            goldline.regex_found(
                                "truth || ' ' || answer", "(^| )-[0-9]|[.,][0-9]{1,3}( |$)"
                            )
                        }}
                    then 'alphanumeric'
                end as cleared_by
            from
                (
                    select
                        *,
                        {{ goldline.normalize_text("expected_parsed") }} as truth,
                        {{ goldline.normalize_text("extracted_parsed") }} as answer
                    from
                        (
                            select distinct expected_parsed, extracted_parsed
                            from {{ verdicts }}
                            where error_kind = 'other_text'
                        ) as errors
                ) as texts
        ) as compared
    where cleared_by is not null
{%- endmacro %}

{# error_kind, for verdicts that are joined to `looser_rules`. #}
{% macro refined_error_kind() -%}
    case when error_kind = 'other_text' and cleared_by is not null then 'formatting_only' else error_kind end
{%- endmacro %}
