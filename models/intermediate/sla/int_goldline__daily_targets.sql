-- The target in force for each customer, class and metric on each day of the history.
{%- set series = "classes.customer_id, classes.doc_class, classes.has_sla" %}
with
    classes as (select * from {{ ref("int_goldline__classes") }}),

    applicable as (
        select
            {{ series }},
            coalesce(targets.metric, 'accuracy') as metric,
            targets.threshold,
            targets.valid_from,
            targets.is_auto_approve_set,
            {%- for name in goldline.target_defaults() %} targets.{{ name }}, {%- endfor %}
            row_number() over (
                partition by {{ series }}, targets.metric
                order by {{ goldline.most_specific_first("targets") }}
            ) as precedence
        from classes
        left join
            {{ ref("stg_goldline__sla_targets") }} as targets
            on {{ goldline.applies_to("targets", "classes.customer_id", "classes.doc_class") }}
    ),

    days as (
        select build_date - age as as_of_date, age = 0 as is_build_date
        from
            (
                select as_of_date as build_date, {{ goldline.each_number(0, "history_days - 1") }} as age
                from {{ ref("stg_goldline__settings") }}
            ) as ages
    ),

    in_force as (
        select
            customer_id,
            doc_class,
            has_sla,
            metric,
            as_of_date,
            is_build_date,
            min(case when valid_from <= as_of_date then precedence end) as precedence
        from applicable
        cross join days
        group by customer_id, doc_class, has_sla, metric, as_of_date, is_build_date
    )

select
    customer_id,
    doc_class,
    has_sla,
    metric,
    as_of_date,
    is_build_date,
    {%- for name, default in goldline.target_defaults().items() %}
        coalesce({{ name }}, {{ default }}) as {{ name }},
    {%- endfor %}
    coalesce(is_auto_approve_set, false) as is_auto_approve_set,
    threshold
from in_force
left join applicable using (customer_id, doc_class, has_sla, metric, precedence)
