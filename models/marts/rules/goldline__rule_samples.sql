-- A hash of the document's id spreads the samples over the data set, the same way in each build.
{%- set columns = "trial_key, document_key, field_key, outcome, expected_value, extracted_value, extracted_span_start, extracted_span_end, confidence" %}
{%- set group = "run_key, label_basis, rule_id" %}
{#- Written out for both readers, since the first needs few of its columns. #}
{%- set matches -%}
    (
        select verdicts.*, run_key, rule_id, label_basis, document_id, ticket
        from (
            select {{ columns }} from {{ ref("int_goldline__rule_single_verdicts") }}
            union all
            select {{ columns }} from {{ ref("int_goldline__list_verdicts") }}
        ) as verdicts
        inner join {{ ref("int_goldline__rule_trials") }} as trials on verdicts.trial_key = trials.trial_key
        inner join documents on verdicts.document_key = documents.document_key
        where trial_kind in ('sole', 'alone') and rule_id <> ''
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
