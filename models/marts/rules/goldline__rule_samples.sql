-- A hash of the document's id spreads the samples over the data set, the same way in each build.
{%- set columns = "trial_key, document_key, field_key, outcome, expected_value, extracted_value, extracted_span_start, extracted_span_end, confidence" %}
with
    verdicts as (
        select {{ columns }}
        from {{ ref("int_goldline__rule_single_verdicts") }}
        union all
        select {{ columns }}
        from {{ ref("int_goldline__list_verdicts") }}
    ),

    matches as (
        select
            verdicts.*,
            trials.run_key,
            trials.rule_id,
            documents.label_basis,
            documents.document_id,
            fields.field_name,
            row_number() over (
                partition by trials.run_key, documents.label_basis, trials.rule_id
                order by
                    md5(documents.document_id),
                    fields.field_name,
                    extracted_span_start nulls last,
                    extracted_value,
                    outcome,
                    extracted_span_end nulls last,
                    confidence nulls last,
                    expected_value nulls last
            ) as sample_number
        from verdicts
        inner join {{ ref("int_goldline__rule_trials") }} as trials on verdicts.trial_key = trials.trial_key
        inner join
            {{ ref("int_goldline__documents") }} as documents
            on verdicts.document_key = documents.document_key
        inner join {{ ref("int_goldline__fields") }} as fields on verdicts.field_key = fields.field_key
        where trials.trial_kind in ('sole', 'alone') and trials.rule_id <> ''
    )

select
    runs.run_id,
    label_basis,
    rule_id,
    cast(sample_number as bigint) as sample_number,
    document_id,
    field_name,
    outcome,
    extracted_value,
    expected_value,
    extracted_span_start,
    extracted_span_end,
    confidence
from matches
inner join {{ ref("int_goldline__runs") }} as runs on matches.run_key = runs.run_key
cross join {{ ref("stg_goldline__settings") }} as settings
where sample_number <= settings.rule_sample_count
