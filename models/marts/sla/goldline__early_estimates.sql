{{ config(meta={"empty_without": ["int_goldline__risk_map"]}) }}

{%- set class = "customer_id, doc_class" %}
{%- set day = class ~ ", processed_date" %}
{%- set series = class ~ ", field_name" %}
{%- set sums = ref("int_goldline__risk_sums") %}
with
    days as (
        select
            {{ day }},
            listed_count,
            coalesce(answered_count, 0) as answered_count,
            -- Output may still be on its way.
            case
                when processed_date >= as_of_date - cast(ceil(delivery_hours / 24) as int)
                then coalesce(answered_count, 0)
                else listed_count
            end as document_count,
            processed_date > counted_through_date as is_pending
        from
            (
                select {{ day }}, count(*) as listed_count
                from {{ ref("int_goldline__recent_documents") }}
                group by {{ day }}
            ) as listed
        left join
            (
                select {{ day }}, count(document_id) as answered_count from {{ sums }} group by {{ day }}
            ) as answered using ({{ day }})
        inner join {{ ref("int_goldline__class_targets") }} as targets using ({{ class }})
        inner join
            {{ ref("int_goldline__window_samples") }} as windows using ({{ class }}, metric, as_of_date)
        cross join (select delivery_hours from {{ ref("stg_goldline__settings") }}) as settings
    ),

    -- Those who land the output of their audited documents alone get no estimate.
    answering as (
        select {{ class }}
        from days
        where not is_pending
        group by {{ class }}
        having count(*) >= 5 and sum(answered_count) >= 0.8 * sum(listed_count)
    ),

    cells as (
        select
            {{ day }},
            field_name,
            document_count,
            is_pending,
            coalesce(value_count, 0) as value_count,
            coalesce(expected_errors, 0) as expected_errors,
            greatest(document_count * misses_per_document - coalesce(spared_misses, 0), 0) as expected_misses
        from days
        semi join answering using ({{ class }})
        inner join {{ ref("int_goldline__risk_map") }} as fields using ({{ class }})
        left join (select * from {{ sums }} where document_id is null) as sums using ({{ day }}, field_name)
    ),

    estimates as (
        select
            {{ day }},
            coalesce(field_name, '') as field_name,
            document_count,
            is_pending,
            {{ goldline.exact_total("value_count - expected_errors") }}
            / {{ goldline.exact_total("value_count + expected_misses") }} as accuracy
        from cells
        where value_count + expected_misses > 0.001 and document_count > 0
        group by {{ day }}, document_count, is_pending, rollup (field_name)
    ),

    baselines as (
        select
            {{ series }},
            count(*) as day_count,
            sum(document_count) as usual_count,
            {{ goldline.exact_total("document_count * accuracy") }} / sum(document_count) as usual_accuracy,
            {{ goldline.exact_total("document_count * accuracy * accuracy") }} as squares,
            count(*) over (partition by {{ class }}) as series_count
        from estimates
        where not is_pending
        group by {{ series }}
        having count(*) > 1
    ),

    {%- set onwards = (
        "over (partition by " ~ series ~ " order by processed_date desc rows unbounded preceding)"
    ) %}
    pending as (
        select
            *,
            sum(document_count) {{ onwards }} as onward_count,
            sum(document_count * accuracy) {{ onwards }}
            / sum(document_count) {{ onwards }} as onward_accuracy,
            -- Noise is how the estimate has moved from day to day, so a changing mix of documents is no fall.
            sqrt(greatest(0, squares - usual_count * usual_accuracy * usual_accuracy) / (day_count - 1))
            * sqrt(12.25 + case when field_name = '' then 0 else 2 * ln(series_count) end)
            * (1 + 4 / (day_count - 1)) as noise,
            case when field_name = '' then 0.03 else 0.05 end as least_fall
        from estimates
        inner join baselines using ({{ series }})
        where is_pending
    )

select
    {{ class }},
    nullif(field_name, '') as field_name,
    processed_date,
    cast(document_count as bigint) as document_count,
    accuracy as estimated_accuracy,
    usual_accuracy,
    {%- for accuracy, size in [("accuracy", "document_count"), ("onward_accuracy", "onward_count")] %}
        {{ "or" if not loop.first }} usual_accuracy - {{ accuracy }}
        > greatest(least_fall, 4 / {{ size }}, noise * sqrt(1 / {{ size }} + 1 / usual_count))
    {%- endfor %} as has_fallen
from pending
