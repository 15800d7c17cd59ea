-- Everything to be paired one to one. Trial 0 is the expected side of a truth_key; every other
-- trial is paired against it. A trial is a run, a rule trial, or a second annotator's reading.
{%- set labels = ref("int_goldline__contested_labels") %}
{%- set pairs = ref("int_goldline__annotator_pairs") %}
with
    entries as (
        select
            cast(0 as bigint) as trial_key,
            document_key as truth_key,
            field_key,
            group_key,
            is_list,
            cast(null as double) as confidence,
            cast(null as string) as rule_id,
            {{ goldline.value_columns("truth") }}
        from {{ ref("int_goldline__truth") }} as truth
        {%- for offered in [
                ref("int_goldline__extracted_values"),
                ref("int_goldline__rule_trial_values"),
            ] %}
            union all
            select
                trial_key,
                document_key,
                field_key,
                group_key,
                is_list,
                confidence,
                rule_id,
                {{ goldline.value_columns("offered") }}
            from {{ offered }} as offered
        {%- endfor %}
        union all
        select
            0, reading_key, field_key, group_key, is_list, null, null, {{ goldline.value_columns("labels") }}
        from {{ labels }} as labels
        semi join {{ pairs }} as pairs on labels.reading_key = pairs.first_key
        where is_current
        union all
        select
            second_key,
            first_key,
            field_key,
            group_key,
            is_list,
            null,
            null,
            {{ goldline.value_columns("labels") }}
        from {{ labels }} as labels
        inner join {{ pairs }} as pairs on labels.reading_key = pairs.second_key
        where is_current
    ),

    list_values as (select * from entries where is_list and parsed_value is not null),

    -- 100 matches both $100 and €100, so equality alone cannot pair such a list.
    mixed_currencies as (
        select truth_key, field_key, true as has_mixed_currencies
        from list_values
        where currency is not null
        group by truth_key, field_key
        having min(currency) <> max(currency)
    )

select
    list_values.*,
    fields.is_equality_list and has_mixed_currencies is null as pairs_by_equality,
    case when fields.compares_offsets then coalesce(span_start, -1) else -1 end as compared_start,
    case when fields.compares_offsets then coalesce(span_end, -1) else -1 end as compared_end
from list_values
inner join {{ ref("int_goldline__fields") }} as fields using (field_key)
left join mixed_currencies using (truth_key, field_key)
