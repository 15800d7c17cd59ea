{%- set targets = ref("stg_goldline__sla_targets") %}
{%- set terms = ["threshold", "is_auto_approve_set"] + goldline.target_defaults() | list %}
with
    -- A class that only synthetic or review-queue labels know of has no SLA.
    documented as (
        select customer_id, doc_class, true as has_sla
        from {{ ref("stg_goldline__documents") }}
        union
        select customer_id, doc_class, label_basis = 'audited'
        from {{ ref("int_goldline__documents") }}
        union
        select customer_id, doc_class, true
        from {{ ref("int_goldline__unplaced_documents") }}
    ),

    named as (
        select *
        from documented
        union all
        select coalesce(customer_id, 'default'), doc_class, true
        from {{ targets }}
        where
            doc_class is not null
            and (customer_id is not null or doc_class not in (select doc_class from documented where has_sla))
    ),

    classes as (select customer_id, doc_class, bool_or(has_sla) as has_sla from named group by all),

    periods as ({{ goldline.contract_periods(targets, "classes", "metric", terms) }}),

    series as (
        select distinct classes.*, coalesce(metric, 'accuracy') as metric
        from classes
        left join periods using (customer_id, doc_class)
    ),

    -- However old it is, so that it can still be closed.
    months as (
        select distinct customer_id, last_day(processed_date) as last_date
        from {{ ref("stg_goldline__documents") }} as documents
        cross join {{ ref("stg_goldline__settings") }} as settings
        where last_day(processed_date) < as_of_date
    ),

    days as (
        select series.*, build_date - age as as_of_date, age = 0 as is_build_date, false as is_month
        from series
        cross join
            (
                select as_of_date as build_date, {{ goldline.each_number(0, "history_days - 1") }} as age
                from {{ ref("stg_goldline__settings") }}
            ) as ages
        union all
        select series.*, last_date, false, true
        from series
        inner join months on series.customer_id = months.customer_id
    ),

    in_force as (
        select
            days.*,
            {%- for name, default in goldline.target_defaults().items() %}
                coalesce(
                    {%- if name == "window_days" %}case when is_month then day(as_of_date) end, {%- endif %}
                    {{ name }},
                    {{ default }}
                ) as {{ name }},
            {%- endfor %}
            coalesce(is_auto_approve_set, false) as is_auto_approve_set,
            threshold
        from days
        left join
            periods
            on days.customer_id = periods.customer_id
            and days.doc_class = periods.doc_class
            and days.metric = periods.metric
            and {{ goldline.is_in_force("as_of_date") }}
    )

select *, as_of_date - cast(window_days - 1 as int) as window_start_date
from in_force
