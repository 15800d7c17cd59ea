-- How many documents had each mix of outcomes in a field, by day. Intervals need the mixes.
{%- set outcome_counts = ref("int_goldline__outcome_counts") %}
{%- set counts = goldline.counted_columns() | join(", ") %}
{%- set place = "label_basis, customer_id, doc_class, processed_date" %}
with
    cells as (
        select trial_key, document_key, field_key, {{ counts }}
        from {{ outcome_counts }}
        where not is_repeated
        union all
        select
            trial_key,
            document_key,
            field_key
            {%- for column in goldline.counted_columns() %}, cast(sum({{ column }}) as int) {%- endfor %}
        from {{ outcome_counts }}
        where is_repeated
        group by trial_key, document_key, field_key
    ),

    mixes as (
        select trial_key, field_key, {{ place }}, {{ counts }}, count(*) as document_count
        from cells
        inner join {{ ref("int_goldline__documents") }} as documents using (document_key)
        group by trial_key, field_key, {{ place }}, {{ counts }}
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
inner join {{ ref("int_goldline__runs") }} as runs on mixes.trial_key = runs.run_key
inner join {{ ref("int_goldline__fields") }} as fields using (field_key)
