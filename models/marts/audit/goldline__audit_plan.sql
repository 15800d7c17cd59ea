{%- set class = "customer_id, doc_class" %}
with
    settings as (select * from {{ ref("stg_goldline__settings") }}),

    needs as (
        select
            {{ class }},
            max(ceil(greatest(required_documents, documents_for_green) / usable_day_count)) as needed
        from {{ ref("goldline__sample_sizes") }} as sizes
        inner join {{ ref("int_goldline__window_samples") }} as windows using ({{ class }}, metric)
        where is_build_date
        group by {{ class }}
    ),

    issued as (
        select *, sample_date >= as_of_date - audit_lookback_days as is_recent
        from {{ ref("goldline__audit_queue") }} as queue
        cross join settings
        where sample_date < as_of_date
    ),

    queues as (
        select
            {{ class }},
            sum(case when is_recent then 1 + cast(needs_second_annotator as int) end)
            / nullif(count(distinct case when is_recent then sample_date end), 0) as readings,
            count(case when open_reading_count > 0 then 1 end) as backlog_count,
            count(case when open_reading_count > 0 and is_labelled then 1 end) as second_reading_count,
            count(
                case when open_reading_count > 0 and overdue_date <= as_of_date then 1 end
            ) as overdue_count,
            min(case when open_reading_count > 0 then sample_date end) as oldest_backlog_date
        from issued
        group by {{ class }}
    ),

    classes as (
        select
            *,
            coalesce(readings, 0) / review_capacity_per_day as capacity_share,
            sum(coalesce(readings, 0)) over () / review_capacity_per_day as total_capacity_share
        from (select {{ class }} from {{ ref("int_goldline__class_targets") }} where has_sla) as promised
        left join needs using ({{ class }})
        left join queues using ({{ class }})
        cross join settings
    )

select
    {{ class }},
    audit_documents_per_day as documents_per_day,
    cast(needed as bigint) as required_documents_per_day,
    coalesce(backlog_count, 0) as backlog_count,
    coalesce(overdue_count, 0) as overdue_count,
    oldest_backlog_date,
    cast(coalesce(readings, 0) as double) as readings_per_day,
    capacity_share,
    total_capacity_share,
    not total_capacity_share between 0.01 and 0.05 as is_cost_unusual,
    coalesce(second_reading_count, 0) as second_reading_count
from classes
