-- Everything to be paired one to one. Trial 0 is the expected side of a truth_key; every other
-- trial is paired against it. A trial is a run, a rule trial, a second annotator's reading, or
-- production against the labels as they were before corrections.
{%- set labels = ref("int_goldline__contested_labels") %}
{%- set uncorrected = ref("int_goldline__uncorrected_labels") %}
{%- set pairs = ref("int_goldline__annotator_pairs") %}
with
    corrected_lists as (
        select distinct run_key as trial_key, document_key, field_key, truth_key
        from {{ uncorrected }} as uncorrected
        cross join {{ ref("int_goldline__runs") }} as runs
        where is_list and run_id = 'production'
    ),

    entries as (
        select
            'expected' as side,
            0 as trial_key,
            document_key as truth_key,
            field_key,
            cast(null as double) as confidence,
            cast(null as string) as rule_id,
            {{ goldline.given_columns("truth") }}
        from {{ ref("int_goldline__truth") }} as truth
        where is_list
        {%- for side, offered in [
                ("run", ref("int_goldline__judged_extractions")),
                ("rule", ref("int_goldline__rule_trial_values")),
            ] %}
            union all
            select
                '{{ side }}',
                trial_key,
                document_key,
                field_key,
                confidence,
                rule_id,
                {{ goldline.given_columns("offered") }}
            from {{ offered }} as offered
            where is_list
        {%- endfor %}
        union all
        select 'expected', 0, reading_key, field_key, null, null, {{ goldline.given_columns("labels") }}
        from {{ labels }} as labels
        semi join {{ pairs }} as pairs on labels.reading_key = pairs.first_key
        where is_list and is_current
        union all
        select 'reading', second_key, first_key, field_key, null, null, {{ goldline.given_columns("labels") }}
        from {{ labels }} as labels
        inner join {{ pairs }} as pairs on labels.reading_key = pairs.second_key
        where is_list and is_current
        union all
        select 'expected', 0, truth_key, field_key, null, null, {{ goldline.given_columns("labels") }}
        from {{ uncorrected }} as labels
        where is_list
        union all
        select
            'uncorrected',
            truth_key,
            truth_key,
            field_key,
            confidence,
            rule_id,
            {{ goldline.given_columns("offered") }}
        from {{ ref("int_goldline__judged_extractions") }} as offered
        inner join corrected_lists using (trial_key, document_key, field_key)
    )

select
    side,
    trial_key,
    truth_key,
    field_key,
    group_key,
    is_equality_list,
    confidence,
    rule_id,
    {{ goldline.value_columns("list_values") }},
    case
        when fields.compares_offsets
        then
            concat_ws(
                ' ',
                cast(coalesce(span_start, -1) as string),
                cast(coalesce(span_end, -1) as string),
                parsed_value
            )
        else parsed_value
    end as compared_text
from ({{ goldline.read_scored("entries") }}) as list_values
inner join {{ ref("int_goldline__fields") }} as fields using (field_key)
where parsed_value is not null
