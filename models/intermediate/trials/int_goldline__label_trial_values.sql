{{ config(meta={"empty_without": ["int_goldline__contested_labels"]}) }}

with
    trials as (select * from {{ ref("int_goldline__trials") }}),

    labels as (select * from {{ ref("int_goldline__contested_labels") }}),

    -- Annotators' single values are compared with no trial, since either may give alternatives.
    lists as (
        select
            reading_key,
            document_key,
            field_key,
            is_list,
            alternative_number,
            {{ goldline.given_columns("labels") }},
            cast(null as double) as confidence,
            cast(null as string) as rule_id,
            labeled_at as extracted_at
        from labels
        where is_list and is_current
    ),

    first_labels as (
        select
            document_key,
            field_key,
            is_list,
            {{ goldline.given_columns("labels") }},
            cast(
                case
                    when is_list
                    then 1
                    else
                        row_number() over (
                            partition by document_key, field_key order by parsed_value nulls last, value
                        )
                end as int
            ) as alternative_number
        from labels
        semi join
            (
                select * from {{ ref("int_goldline__label_votes") }} where ballot = 'first' and is_winner
            ) as winners using (document_key, group_key, source_rank, annotator_id)
        where is_first
    ),

    corrected as (
        select extractions.*
        from {{ ref("int_goldline__extraction_rows") }} as extractions
        inner join
            (select field_key, group_key from {{ ref("int_goldline__fields") }}) as fields using (field_key)
        semi join (select * from labels where is_corrected) as corrections using (document_key, group_key)
        where is_judged
    )

select {{ goldline.expected_columns("trial_key", "lists") }}
from lists
inner join trials on lists.reading_key = trials.first_key
union all
select {{ goldline.offered_columns("trial_key", "lists") }}
from lists
inner join trials on lists.reading_key = trials.second_key
union all
select {{ goldline.expected_columns("trial_key", "first_labels") }}
from first_labels
inner join trials on trials.trial_kind = 'uncorrected'
union all
select {{ goldline.offered_columns("trial_key", "corrected") }}
from corrected
inner join trials on trials.trial_kind = 'uncorrected' and corrected.run_key = trials.run_key
