{{ config(materialized=goldline.large_mart_kind()) }}

{%- set sides = [("expected", "expected"), ("extracted", "got")] %}
with
    imperfect as (
        select documents.*, scope.run_key as trial_key, scope.document_key
        from {{ ref("goldline__document_accuracy") }} as documents
        inner join {{ ref("int_goldline__scope") }} as scope using (run_id, document_id)
        where not is_exact_match
    ),

    verdicts as (
        {%- for model in [ref("int_goldline__single_verdicts"), ref("int_goldline__list_verdicts")] %}
            {{ "union all" if not loop.first }}
            select
                trial_key,
                document_key,
                {%- for side, _ in sides %}
                    {{ side }}_value,
                    {{ side }}_parsed,
                    {{ side }}_item_id,
                    {{ side }}_span_start,
                    {{ side }}_span_end,
                {%- endfor %}
                field_key
            from {{ model }}
        {%- endfor %}
    ),

    -- Entries are gathered without the {"field_name": that they all start with, to save memory.
    fields as (
        select field_key, {{ goldline.json_string("field_name") }} || ',"value":' as opening
        from {{ ref("int_goldline__fields") }}
    ),

    entries as (
        select
            trial_key,
            document_key,
            {%- for side, name in sides %}
                {%- set entry -%}
                    case when {{ side }}_parsed is not null then concat_ws(
                        '',
                        opening,
                        {{ goldline.json_string(side ~ "_value") }},
                        ',"item_id":' || {{ goldline.json_string(side ~ "_item_id") }},
                        ',"span_start":' || cast({{ side }}_span_start as string),
                        ',"span_end":' || cast({{ side }}_span_end as string),
                        '}'
                    ) end
                {%- endset %}
                {{ goldline.sorted_join(entry, "',{\"field_name\":'") }}
                as {{ name }}{{ "," if not loop.last }}
            {%- endfor %}
        from verdicts
        semi join imperfect using (trial_key, document_key)
        inner join fields using (field_key)
        group by trial_key, document_key
    ),

    inputs as (
        select document_id, max(text) as input
        from {{ ref("stg_goldline__documents") }} as documents
        semi join imperfect using (document_id)
        where text is not null
        group by document_id
    )

select
    {{ goldline.slice() }},
    document_id,
    inputs.input,
    '[' || coalesce('{"field_name":' || entries.expected, '') || ']' as expected,
    '[' || coalesce('{"field_name":' || entries.got, '') || ']' as got,
    is_correction,
    tp,
    fp,
    fn
from imperfect
left join entries using (trial_key, document_key)
left join inputs using (document_id)
