{{ config(meta={"empty_without": ["int_goldline__rule_trial_values"]}) }}

-- A hash of the document's id spreads the samples over the data set, the same way in each build.
{%- set group = "run_key, label_basis, rule_id" %}
{#- Written out for both readers, since the first needs few of its columns. #}
{%- set matches -%}
    (
        select
            run_key, trials.rule_id, label_basis, document_id, ticket, field_key, outcome, confidence,
            expected_value, {{ goldline.extracted_value() }} as extracted_value, extracted_span_start, extracted_span_end
        from {{ ref("int_goldline__verdicts") }} as verdicts
        inner join {{ ref("int_goldline__trials") }} as trials using (trial_key)
        inner join documents using (document_key)
        where trial_kind in ('rule_sole', 'rule_alone') and trials.rule_id <> '' and outcome in ('correct', 'wrong', 'spurious')
    )
{%- endset %}
with
    documents as (
        select document_key, label_basis, document_id, md5(document_id) as ticket
        from {{ ref("int_goldline__documents") }}
    ),

    limits as ({{ goldline.ticket_limits(matches, group, "rule_sample_count") }}),

    matches as (
        select
            *,
            row_number() over (
                partition by {{ group }}
                order by
                    ticket,
                    field_name,
                    extracted_span_start nulls last,
                    extracted_value,
                    outcome,
                    extracted_span_end nulls last,
                    confidence nulls last,
                    expected_value nulls last
            ) as sample_number
        from {{ matches }} as matches
        inner join limits using ({{ group }})
        inner join {{ ref("int_goldline__fields") }} as fields using (field_key)
        where ticket < ticket_limit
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
