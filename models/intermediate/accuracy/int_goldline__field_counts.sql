{%- set counts = goldline.counted_columns() | join(", ") %}
with
    mixes as (
        select
            trial_key,
            field_key,
            situation_key,
            {{ counts }},
            count(*) as document_count,
            min(document_key) as document_key
        from {{ ref("int_goldline__outcome_counts") }} as counts
        inner join {{ ref("int_goldline__documents") }} as documents using (document_key)
        group by trial_key, field_key, situation_key, {{ counts }}
    )

select
    {{ goldline.slice() }},
    field_name,
    processed_date,
    {%- for column in goldline.counted_columns() %}
        cast({{ column }} as bigint) as {{ column }},
    {%- endfor %}
    document_count
from mixes
inner join {{ ref("int_goldline__documents") }} as documents using (document_key)
inner join {{ ref("int_goldline__runs") }} as runs on mixes.trial_key = runs.run_key
inner join {{ ref("int_goldline__fields") }} as fields using (field_key)
