-- One row per audited document in which corrections removed errors of production. A list or table
-- counts by how many fewer errors it has, because its values may pair differently.
{%- set cell = "document_key, field_key" %}
{%- set list_counts = ref("int_goldline__list_counts") %}
with
    uncorrected as (select * from {{ ref("int_goldline__uncorrected_labels") }}),

    cells as (
        select run_key as trial_key, {{ cell }}, truth_key, is_list, count(parsed_value) as label_count
        from uncorrected
        inner join {{ ref("int_goldline__scope") }} as scope using (document_key)
        anti join {{ ref("int_goldline__unreadable_labels") }} as unreadable using ({{ cell }})
        where run_id = 'production'
        group by run_key, {{ cell }}, truth_key, is_list
        having not bool_or(is_unreadable)
    ),

    right_today as (
        select
            {{ cell }},
            label_count,
            extracted_value as value,
            cast(null as string) as value_type,
            uncorrected.value_type as expected_value_type,
            uncorrected.value as expected_value
        from cells
        inner join {{ ref("int_goldline__single_verdicts") }} as verdicts using (trial_key, {{ cell }})
        inner join uncorrected using ({{ cell }})
        where outcome in ('correct', 'correct_absent')
    ),

    removed as (
        select document_key, 1 as error_count
        from ({{ goldline.read_pairs("right_today") }}) as pairs
        inner join {{ ref("int_goldline__fields") }} as fields on pairs.field_key = fields.field_key
        where label_count > 0 or pairs.parsed_value is not null
        group by document_key, pairs.field_key
        having not bool_or({{ goldline.values_match("expected_", "pairs.", "fields.", is_single=true) }})

        union all

        select
            cells.document_key,
            sum(
                cells.label_count
                + coalesce(earlier.spurious_count - earlier.correct_count, 0)
                - coalesce(today.wrong_count + today.missed_count + today.spurious_count, 0)
            )
        from cells
        inner join {{ ref("int_goldline__fields") }} as fields on cells.field_key = fields.field_key
        left join
            {{ list_counts }} as earlier
            on cells.truth_key = earlier.trial_key
            and cells.field_key = earlier.field_key
        left join
            {{ list_counts }} as today
            on cells.trial_key = today.trial_key
            and cells.document_key = today.document_key
            and cells.field_key = today.field_key
        where cells.is_list
        group by cells.document_key, fields.group_key
    )

select document_key, cast(sum(error_count) as bigint) as error_count
from removed
where error_count > 0
group by document_key
