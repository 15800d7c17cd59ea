{%- set verdicts = ref("goldline__field_verdicts") %}
with
    imperfect as (select * from {{ ref("goldline__document_accuracy") }} where not is_exact_match),

    sides as (
        select
            run_id,
            document_id,
            {%- for side, name in [("expected", "expected"), ("extracted", "got")] %}
                {{ goldline.sorted_join(
                    "case when " ~ side ~ "_parsed is not null then " ~ goldline.json_text({
                        "field_name": "field_name",
                        "value": side ~ "_value",
                        "item_id": side ~ "_item_id",
                        "span_start": side ~ "_span_start",
                        "span_end": side ~ "_span_end",
                    }) ~ " end",
                    "','",
                ) }} as {{ name }}{{ "," if not loop.last }}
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
    tp, fp, fn
from imperfect
inner join sides using (run_id, document_id)
left join inputs using (document_id)
