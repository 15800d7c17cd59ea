-- The sets of extracted values whose calibration is measured: each slice, each of its fields and, for
-- production, its window. Synthetic labels say nothing of real confidence.
{%- set slice = goldline.slice() %}
with
    counts as (
        select
            {{ slice }},
            field_name,
            {{ goldline.is_in_window() }} as is_in_window,
            {{ goldline.total("document_count * (correct_count + wrong_count + spurious_count)") }}
            as extracted_count
        from {{ ref("int_goldline__field_counts") }} as counts
        left join {{ ref("int_goldline__class_targets") }} as targets using (customer_id, doc_class)
        where label_basis <> 'synthetic'
        group by all
    ),

    populations as (
        select
            scope,
            {{ slice }},
            case when scope = 'field' then field_name else '' end as field_name,
            {{ goldline.total("extracted_count") }} as extracted_count
        from counts
        cross join (values ('slice'), ('field'), ('window')) as scopes(scope)
        where scope <> 'window' or is_in_window
        group by all
    ),

    keyed as (
        select *, cast(row_number() over (order by scope, {{ slice }}, field_name) as int) as population_key
        from populations
    )

select
    *,
    {%- for scope in ["slice", "window"] %}
        max(case when scope = '{{ scope }}' then population_key end) over (
            partition by {{ slice }}
        ) as {{ scope }}_key{{ "," if not loop.last }}
    {%- endfor %}
from keyed
