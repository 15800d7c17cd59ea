{#
    The values that stand in each single-valued field that was given several. The first delivery
    counts, identical rows count once, the most confident is judged and the rest are extra.

    offered:  a table or view shaped like int_goldline__judged_extractions
    suspects: trial_key and document_key, wherever a field may have several values
#}
{% macro rank_repeats(offered, suspects) -%}
    {%- set cell = "trial_key, document_key, field_key" -%}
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
        )

    select
        {{ cell }}, confidence, rule_id, {{ goldline.given_columns("ranked") }}, value_number > 1 as is_extra
    from ranked
    where value_number = 1 or parsed_value is not null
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
