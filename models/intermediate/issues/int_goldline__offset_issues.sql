{{ config(meta={"empty_without": ["documents where text is not null"]}) }}

-- Values whose offsets select something else in their document's text.
{%- set selected = "substr(text, cast(least(span_start, length(text)) + 1 as int), cast(least(span_end - span_start, length(text)) as int))" %}
{%- set example = goldline.located(
    "'\"' || value || '\", where the text has \"' || " ~ selected ~ " || '\"'"
) %}
{%- for table, place in [("labels", ["field_name"]), ("extractions", ["run_id", "field_name"])] %}
    {{ "union all" if not loop.first }}
    select {{ goldline.input_issue("'offsets_miss_text'", table, example, place) }}
    from {{ ref("stg_goldline__" ~ table) }} as spans
    inner join
        (select document_id, text from {{ ref("stg_goldline__documents") }} where text is not null) as texts
        using (document_id)
    where span_end > span_start and value_type is null and trim(value) <> trim({{ selected }})
    group by all
{%- endfor %}
