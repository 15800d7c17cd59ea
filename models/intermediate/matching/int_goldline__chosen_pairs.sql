{{ config(meta={"empty_without": ["int_goldline__pairs where is_crowded"]}) }}

{%- set cell = "trial_key, document_key, field_key" %}
{%- set most_confident = goldline.most_confident_first(
    "extracted_value", "extracted_span_start", "extracted_span_end", "extracted_item_id"
) %}
with
    -- Production's first delivery counts, and another run's last. No time is the earliest.
    timed as (
        select
            pairs.*,
            case when run_id = 'production' then 1 else -1 end * coalesce(
                {{ goldline.epoch_microseconds("extracted_at") }}, -1000000000000000000
            ) as delivery_order
        from {{ ref("int_goldline__judged_pairs") }} as pairs
        inner join {{ ref("int_goldline__trials") }} as trials using (trial_key)
        where is_crowded
    ),

    -- Identical values count once, against a later alternative if they match one, and else the first.
    distinct_values as (
        select
            *,
            count(*) over (partition by {{ cell }}, alternative_number) = 1 as is_only_value,
            rank() over (partition by {{ cell }} order by delivery_order) as delivery_number,
            row_number() over (
                partition by {{ cell }}, delivery_order, extracted_value
                order by
                    error_kind is null and alternative_number > 1 desc,
                    alternative_number,
                    {{ most_confident }}
            ) as copy_number
        from timed
    ),

    ranked as (
        select
            *,
            row_number() over (
                partition by {{ cell }} order by extracted_parsed is null, {{ most_confident }}
            )
            = 1 as is_chosen
        from distinct_values
        where delivery_number = 1 and copy_number = 1
    )

select
    {{ cell }},
    case when is_chosen then error_kind else 'extra_value' end as error_kind,
    is_chosen and is_labelled_absent as is_labelled_absent,
    is_only_value,
    {%- for name in ["parsed", "value", "item_id", "span_start", "span_end"] %}
        case when is_chosen then expected_{{ name }} end as expected_{{ name }}, extracted_{{ name }},
    {%- endfor %}
    confidence,
    rule_id
from ranked
where extracted_parsed is not null or (is_chosen and (is_labelled_absent or error_kind is not null))
