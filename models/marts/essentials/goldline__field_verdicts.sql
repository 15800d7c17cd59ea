{{ config(materialized=goldline.large_mart_kind()) }}

{%- set columns = "trial_key, document_key, field_key, outcome, obstacle, confidence, rule_id,     expected_value, expected_parsed, expected_item_id, expected_span_start, expected_span_end,     extracted_value, extracted_parsed, extracted_item_id, extracted_span_start, extracted_span_end" %}
{%- set single_verdicts = ref("int_goldline__single_verdicts") %}
with
    repeated as (
        select {{ columns }}, is_extra
        from {{ single_verdicts }}
        where is_repeated
        union all
        select {{ columns }}, false
        from {{ ref("int_goldline__list_verdicts") }}
    ),

    verdicts as (
        select {{ columns }}, is_extra, true as is_only_value, cast(1 as bigint) as value_number
        from {{ single_verdicts }}
        where not is_repeated
        union all
        select
            {{ columns }},
            is_extra,
            false,
            row_number() over (
                partition by trial_key, document_key, field_key
                order by
                    is_extra,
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
        from repeated
    ),

    described as (
        select
            verdicts.*,
            runs.run_id,
            documents.label_basis,
            documents.customer_id,
            documents.doc_class,
            documents.document_id,
            documents.processed_date,
            fields.field_name,
            fields.field_type,
            fields.match_rule,
            fields.is_required,
            fields.is_list,
            fields.can_be_absent,
            {{ goldline.error_kind("is_extra") }} as error_kind
        from verdicts
        inner join {{ ref("int_goldline__runs") }} as runs on verdicts.trial_key = runs.run_key
        inner join
            {{ ref("int_goldline__documents") }} as documents
            on verdicts.document_key = documents.document_key
        inner join {{ ref("int_goldline__fields") }} as fields on verdicts.field_key = fields.field_key
    )

select
    {{ goldline.slice() }},
    document_id,
    field_name,
    value_number,
    outcome,
    {{ goldline.verdict_reason() }} as reason,
    error_kind,
    {{ goldline.verdict_message() }} as message,
    expected_value,
    extracted_value,
    expected_parsed,
    extracted_parsed,
    confidence,
    rule_id,
    field_type,
    match_rule,
    is_required,
    is_list,
    {{ goldline.is_labelled_absent() }} as is_labelled_absent,
    is_only_value,
    processed_date,
    expected_item_id,
    extracted_item_id,
    expected_span_start,
    expected_span_end,
    extracted_span_start,
    extracted_span_end
from described
