{%- set slice = goldline.slice() %}
{%- set extracted = "document_count * (correct_count + wrong_count + spurious_count)" %}
with
    targets as (select * from {{ ref("int_goldline__class_targets") }}),

    counts as (
        select
            {{ slice }},
            field_name,
            label_basis <> 'audited' and {{ goldline.is_in_window() }} as is_in_window,
            {{ goldline.total(extracted) }} as extracted_count
        from {{ ref("int_goldline__field_counts") }} as counts
        left join targets using (customer_id, doc_class)
        where label_basis <> 'synthetic'
        group by all
    ),

    -- Only the audited window is an estimate of production. The rest are plain counts.
    members as (
        select
            scope,
            {{ slice }},
            case when scope = 'field' then field_name else '' end as field_name,
            extracted_count,
            1e0 as weight
        from counts
        cross join (values ('slice'), ('field'), ('window')) as scopes(scope)
        where scope <> 'window' or is_in_window
        union all
        select 'window', 'production', 'audited', customer_id, doc_class, '', {{ extracted }}, weight
        from {{ ref("int_goldline__sla_counts") }}
        where field_name = '' and is_in_main_window
    ),

    populations as (
        select
            scope,
            {{ slice }},
            field_name,
            {{ goldline.total("extracted_count") }} as extracted_count,
            sum({{ goldline.weight_units() }} * extracted_count) as extracted_weight
        from members
        group by scope, {{ slice }}, field_name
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
