{{ config(materialized=goldline.large_mart_kind(), meta={"publish_as_view": true}) }}

{%- set failed = ref("int_goldline__failed_documents") %}
with
    entries as (
        select
            trial_key,
            document_key
            {%- for side, name, error, value in [
                ("expected", "expected", "missed", "expected_value"),
                ("extracted", "got", "spurious", goldline.extracted_value()),
            ] %}
                {%- set entry -%}
                    case when outcome in ('correct', 'wrong', '{{ error }}') then concat_ws(
                        '',
                        '{"field_name":' || {{ goldline.json_string("field_name") }},
                        ',"value":' || {{ goldline.json_string(value) }},
                        ',"item_id":' || {{ goldline.json_string(side ~ "_item_id") }},
                        ',"span_start":' || cast({{ side }}_span_start as string),
                        ',"span_end":' || cast({{ side }}_span_end as string),
                        '}'
                    ) end
                {%- endset %},
                {{ goldline.sorted_join(entry, "','") }} as {{ name }}
            {%- endfor %}
        from {{ ref("int_goldline__verdicts") }} as verdicts
        inner join {{ failed }} as failed using (trial_key, document_key)
        inner join {{ ref("int_goldline__fields") }} as fields using (field_key)
        group by trial_key, document_key
    )

select
    {{ goldline.slice() }},
    document_id,
    input,
    '[' || coalesce(expected, '') || ']' as expected,
    '[' || coalesce(got, '') || ']' as got,
    is_correction,
    tp,
    fp,
    fn
from {{ failed }} as failed
left join entries using (trial_key, document_key)
