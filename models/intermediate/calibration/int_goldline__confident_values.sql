{{ config(materialized="goldline_view") }}

{%- for key in ["slice_key", "field_population_key", "window_key"] %}
    {{ "union all" if not loop.first }}
    select
        {{ key }} as population_key,
        {{ "true" if key == "field_population_key" else "false" }} as is_of_field,
        document_key,
        {{ "window_weight" if key == "window_key" else "1e0" }} as weight,
        confidence,
        hit
    from {{ ref("int_goldline__confident_verdicts") }}
    where {{ key }} is not null
{%- endfor %}
