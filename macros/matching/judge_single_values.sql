{#
    Judges single-valued fields.

    offered:    a table or view shaped like int_goldline__judged_extractions
    repeats:    what `rank_repeats` makes of it
    unanswered: trial_key, document_key, field_key and needs_label, for the fields that have no value
#}
{% macro judge_single_values(offered, repeats, unanswered=none) -%}
    {%- set cell = "trial_key, document_key, field_key" -%}
    {%- set fields, truth = ref("int_goldline__fields"), ref("int_goldline__truth") -%}

    with
        chosen as (
            select
                {{ cell }},
                confidence,
                rule_id,
                {{ goldline.given_columns("offered") }},
                false as is_repeated,
                false as is_extra,
                false as needs_label
            from {{ offered }} as offered
            anti join {{ repeats }} as repeats using ({{ cell }})
            where not is_list
            union all
            select
                {{ cell }},
                confidence,
                rule_id,
                {{ goldline.given_columns("repeats") }},
                true,
                is_extra,
                false
            from {{ repeats }} as repeats
            {%- if unanswered %}
                union all
                select {{ cell }}, null, null, null, null, null, null, null, false, false, needs_label
                from {{ unanswered }}
            {%- endif %}
        ),

        labels as (
            select
                document_key,
                field_key,
                alternative_number,
                value as expected_value,
                value_type as expected_value_type,
                item_id as expected_item_id,
                span_start as expected_span_start,
                span_end as expected_span_end
            from {{ truth }}
            where not is_list
        ),

        aimed as (
            select
                chosen.*,
                case when is_extra then 0 else coalesce(alternative_number, 1) end as alternative_number
            from chosen
            left join
                {{ ref("int_goldline__accepted_alternatives") }} as accepted using (
                    document_key, field_key, value
                )
        ),

        paired as (
            select *
            from aimed
            left join labels using (document_key, field_key, alternative_number)
            where not needs_label or labels.document_key is not null
        )

    select
        trial_key,
        document_key,
        pairs.field_key,
        is_repeated,
        is_extra,
        {{
            goldline.verdict_columns(
                "expected_",
                "pairs.",
                goldline.values_match("expected_", "pairs.", "fields.", is_single=true),
            )
        }}
    from ({{ goldline.read_pairs("paired") }}) as pairs
    inner join {{ fields }} as fields on pairs.field_key = fields.field_key
    where fields.can_be_absent or pairs.parsed_value is not null
{%- endmacro %}
