{%- set verdicts = ref("goldline__field_verdicts") %}
with
    imperfect as (select * from {{ ref("goldline__document_accuracy") }} where not is_exact_match),

    sides as (
        select
            run_id,
            document_id,
            {%- for side, name in [("expected", "expected"), ("extracted", "got")] %}
                {%- set entry -%}
                    case when {{ side }}_parsed is not null then concat_ws(
                        '',
                        '{"field_name":', {{ goldline.json_string("field_name") }},
                        ',"value":', {{ goldline.json_string(side ~ "_value") }},
                        ',"item_id":' || {{ goldline.json_string(side ~ "_item_id") }},
                        ',"span_start":' || cast({{ side }}_span_start as string),
                        ',"span_end":' || cast({{ side }}_span_end as string),
                        '}'
                    ) end
                {%- endset %}
                {{ goldline.sorted_join_lines(entry, "','") }} as {{ name }}{{ "," if not loop.last }}
            {%- endfor %}
        from {{ verdicts }} as verdicts
        semi join imperfect using (run_id, document_id)
        group by run_id, document_id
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
    '[' || coalesce(sides.expected, '') || ']' as expected,
    '[' || coalesce(sides.got, '') || ']' as got,
    is_correction,
    tp,
    fp,
    fn
from imperfect
inner join sides using (run_id, document_id)
left join inputs using (document_id)
