{{ config(meta={"empty_without": ["int_goldline__run_pairs"]}) }}

{%- set subject = "document_id, label_basis, customer_id, doc_class, field_name, subject, copy_number" %}
with
    pairs as (
        select run_id, compare_to from {{ ref("int_goldline__run_pairs") }} where is_requested or is_ranked
    ),

    -- Nothing changed in a field that both runs got right.
    erring as (
        select document_id, field_name
        from {{ ref("goldline__field_verdicts") }} as verdicts
        semi join {{ ref("int_goldline__shared_documents") }} as shared using (run_id)
        where outcome in ('wrong', 'missed', 'spurious')
    ),

    -- What a verdict is about, in terms that both runs share: a label, a blank field or a stray value.
    subjects as (
        select
            verdicts.*,
            shared.partner_run_id,
            outcome in ('wrong', 'missed', 'spurious') as is_error,
            case
                when is_labelled_absent or (expected_parsed is not null and not is_list)
                then ''
                when expected_parsed is not null
                then
                    concat_ws(
                        chr(31),
                        'label',
                        expected_value,
                        expected_item_id,
                        expected_span_start,
                        expected_span_end
                    )
                else concat_ws(chr(31), 'stray', extracted_parsed)
            end as subject
        from {{ ref("goldline__field_verdicts") }} as verdicts
        semi join erring using (document_id, field_name)
        inner join {{ ref("int_goldline__shared_documents") }} as shared using (run_id, document_id)
    ),

    numbered as (
        select
            *,
            row_number() over (
                partition by run_id, partner_run_id, document_id, field_name, subject
                order by is_error, value_number
            ) as copy_number
        from subjects
    ),

    {%- for side, own, partner in [("new", "run_id", "compare_to"), ("old", "compare_to", "run_id")] %}
        {{ side }}_verdicts as (
            select
                pairs.run_id,
                pairs.compare_to,
                {{ subject }},
                is_error,
                outcome,
                reason,
                expected_value,
                extracted_value
            from numbered
            inner join
                pairs on numbered.run_id = pairs.{{ own }} and numbered.partner_run_id = pairs.{{ partner }}
        ){{ "," if not loop.last }}
    {%- endfor %}

select
    run_id,
    compare_to,
    label_basis,
    customer_id,
    doc_class,
    document_id,
    field_name,
    cast(
        row_number() over (
            partition by run_id, compare_to, document_id, field_name order by subject, copy_number
        ) as bigint
    ) as change_number,
    case when new_verdicts.is_error then 'broke' else 'fixed' end as change,
    coalesce(new_verdicts.expected_value, old_verdicts.expected_value) as expected_value,
    new_verdicts.extracted_value,
    old_verdicts.extracted_value as compared_value,
    new_verdicts.outcome,
    old_verdicts.outcome as compared_outcome,
    case when new_verdicts.is_error then new_verdicts.reason else old_verdicts.reason end as reason
from new_verdicts
full join old_verdicts using (run_id, compare_to, {{ subject }})
where coalesce(new_verdicts.is_error, false) <> coalesce(old_verdicts.is_error, false)
