{#
    Judges the values offered for single-valued fields. `offered` is shaped like
    int_goldline__extracted_values. Of several in one field, the first delivery counts, identical
    rows count once, the most confident is judged and the rest are spurious.
#}
{% macro judge_single_values(offered) -%}
    {%- set cell = "trial_key, document_key, field_key" -%}
    {%- set fields, truth = ref("int_goldline__fields"), ref("int_goldline__truth") -%}
    with
        repeated_cells as (
            select {{ cell }}
            from {{ offered }} as offered
            semi join
                (
                    select *
                    from ({{ goldline.field_tallies(offered, "trial_key, document_key") }}) as tallies
                    where row_count > field_count
                ) as suspects using (trial_key, document_key)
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
            from repeats
            where delivery_number = 1 and copy_number = 1
        ),

        chosen as (
            select
                {{ cell }},
                confidence,
                rule_id,
                {{ goldline.value_columns("offered") }},
                false as is_repeated,
                false as is_extra
            from {{ offered }} as offered
            anti join repeated_cells using ({{ cell }})
            where not is_list
            union all
            select
                {{ cell }},
                confidence,
                rule_id,
                {{ goldline.value_columns("ranked") }},
                true,
                value_number > 1
            from ranked
            where value_number = 1 or parsed_value is not null
        ),

        accepted_alternatives as (
            select
                offered.trial_key,
                offered.document_key,
                offered.field_key,
                offered.value,
                min(truth.alternative_number) as alternative_number
            from {{ offered }} as offered
            inner join
                {{ truth }} as truth
                on offered.document_key = truth.document_key
                and offered.field_key = truth.field_key
            inner join {{ fields }} as fields on offered.field_key = fields.field_key
            where truth.alternative_number > 1 and {{ goldline.values_match("truth", "offered", "fields") }}
            group by offered.trial_key, offered.document_key, offered.field_key, offered.value
        ),

        aimed as (
            select
                chosen.*,
                case when is_extra then 0 else coalesce(alternative_number, 1) end as alternative_number
            from chosen
            left join accepted_alternatives using ({{ cell }}, value)
        )

    select
        aimed.trial_key,
        aimed.document_key,
        aimed.field_key,
        aimed.is_repeated,
        aimed.is_extra,
        {{ goldline.verdict_columns("truth", "aimed", goldline.values_match("truth", "aimed", "fields")) }}
    from aimed
    inner join {{ fields }} as fields on aimed.field_key = fields.field_key
    left join
        (
            select
                document_key,
                field_key,
                alternative_number,
                value,
                parsed_value,
                currency,
                parse_problem,
                cast(null as string) as item_id,
                cast(null as bigint) as span_start,
                cast(null as bigint) as span_end
            from {{ truth }}
            where not is_list
        ) as truth
        on aimed.document_key = truth.document_key
        and aimed.field_key = truth.field_key
        and aimed.alternative_number = truth.alternative_number
    where fields.can_be_absent or aimed.parsed_value is not null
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
