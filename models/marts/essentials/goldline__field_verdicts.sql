{{ config(materialized=goldline.large_mart_kind(), meta={"publish_as_view": true}) }}

{#- Written out for each branch, so that a reader's filter reaches the tables. #}
{%- set described -%}
    select
        verdicts.*, run_id, label_basis, customer_id, doc_class, document_id, processed_date,
        field_name, field_type, match_rule, is_required, is_list
    from {{ ref("int_goldline__verdicts") }} as verdicts
    inner join {{ ref("int_goldline__runs") }} as runs on verdicts.trial_key = runs.run_key
    inner join {{ ref("int_goldline__documents") }} as documents on verdicts.document_key = documents.document_key
    inner join {{ ref("int_goldline__fields") }} as fields on verdicts.field_key = fields.field_key
{%- endset %}
with
    numbered as (
        select *, cast(1 as bigint) as value_number
        from ({{ described }}) as verdicts
        where is_only_value
        union all
        select
            *,
            row_number() over (
                partition by run_id, document_id, field_name
                order by
                    error_kind is not distinct from 'extra_value',
                    coalesce(expected_span_start, extracted_span_start) nulls last,
                    expected_item_id nulls last,
                    expected_value nulls last,
                    extracted_value nulls last,
                    extracted_item_id nulls last,
                    confidence nulls last,
                    rule_id nulls last,
                    expected_span_end nulls last,
                    extracted_span_start nulls last,
                    extracted_span_end nulls last
            )
        from ({{ described }}) as verdicts
        where not is_only_value
    ),

    -- Identical texts were judged without being read.
    verdicts as (
        select
            fields.*,
            {{ goldline.reason() }} as reason,
            {{ goldline.refined_error_kind() }} as refined_kind,
            case when error_kind = 'other_text' then cleared_by end as cleared_by,
            case
                when outcome = 'correct' and expected_parsed is null
                then {{ goldline.reading("expected_value", "null").parsed_value }}
            end as identical_parsed
        from numbered as fields
        left join
            {{ ref("int_goldline__formatting_errors") }} as formatting using (
                expected_parsed, extracted_parsed
            )
        left join
            (select * from {{ ref("int_goldline__dictionary") }} where is_of_label) as entry
            on fields.field_key = entry.field_key
            and fields.expected_value = entry.value
            and fields.is_typed = entry.is_typed
    )

select
    {{ goldline.slice() }},
    document_id,
    field_name,
    value_number,
    outcome,
    reason,
    refined_kind as error_kind,
    {{ goldline.message("refined_kind") }} as message,
    expected_value,
    {{ goldline.extracted_value() }} as extracted_value,
    coalesce(expected_parsed, identical_parsed) as expected_parsed,
    coalesce(extracted_parsed, identical_parsed) as extracted_parsed,
    confidence,
    rule_id,
    field_type,
    match_rule,
    is_required,
    is_list,
    is_labelled_absent,
    is_only_value,
    processed_date,
    expected_item_id,
    extracted_item_id,
    expected_span_start,
    expected_span_end,
    extracted_span_start,
    extracted_span_end,
    cleared_by
from verdicts
