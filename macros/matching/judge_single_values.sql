{#
    Judges single-valued fields. Of several values in one field, the first delivery counts, identical
    rows count once, the most confident is judged and the rest are spurious.

    offered:    a table or view shaped like int_goldline__judged_extractions
    suspects:   trial_key and document_key, wherever a field may have several values
    unanswered: trial_key, document_key, field_key and needs_label, for the fields that have none
#}
{% macro judge_single_values(offered, suspects, unanswered=none) -%}
    {%- set cell = "trial_key, document_key, field_key" -%}
    {%- set fields, truth = ref("int_goldline__fields"), ref("int_goldline__truth") -%}

    with
        repeated_cells as (
            select {{ cell }}
            from {{ offered }} as offered
            semi join {{ suspects }} as suspects using (trial_key, document_key)
            where not is_list
            group by {{ cell }}
            having count(*) > 1
        ),

        repeats as (
            select
                *,
                rank() over (partition by {{ cell }} order by delivery_order) as delivery_number,
                row_number() over (
                    partition by {{ cell }}, delivery_order, value
                    order by {{ goldline.most_confident_first() }}
                ) as copy_number
            from {{ offered }} as offered
            semi join repeated_cells using ({{ cell }})
        ),

        ranked as (
            select
                *,
                row_number() over (
                    partition by {{ cell }}
                    order by parsed_value is null, {{ goldline.most_confident_first() }}
                ) as value_number
            from ({{ goldline.read_scored("repeats") }}) as repeats
            where delivery_number = 1 and copy_number = 1
        ),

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
            anti join repeated_cells using ({{ cell }})
            where not is_list
            union all
            select
                {{ cell }},
                confidence,
                rule_id,
                {{ goldline.given_columns("ranked") }},
                true,
                value_number > 1,
                false
            from ranked
            where value_number = 1 or parsed_value is not null
            {%- if unanswered %}
                union all
                select {{ cell }}, null, null, null, null, null, null, false, false, needs_label
                from {{ unanswered }}
            {%- endif %}
        ),

        labels as (
            select
                document_key,
                field_key,
                alternative_number,
                value as expected_value,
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

{# Ties go by content, so that neither row order nor the engine decides. #}
{% macro most_confident_first() -%}
    confidence desc nulls last,
    value nulls last,
    span_start nulls last,
    span_end nulls last,
    rule_id nulls last,
    item_id nulls last
{%- endmacro %}
