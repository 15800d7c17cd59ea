-- A hash of the document's id spreads the samples over the data set, the same way in each build.
with
    matches as (
        select
            verdicts.*,
            documents.document_id,
            fields.field_name,
            row_number() over (
                partition by verdicts.run_key, verdicts.label_basis, verdicts.rule_id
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
        from {{ ref("int_goldline__rule_verdicts") }} as verdicts
        inner join
            {{ ref("int_goldline__documents") }} as documents
            on verdicts.document_key = documents.document_key
        inner join {{ ref("int_goldline__fields") }} as fields on verdicts.field_key = fields.field_key
        where verdicts.trial_kind in ('sole', 'alone') and verdicts.rule_id <> ''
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
