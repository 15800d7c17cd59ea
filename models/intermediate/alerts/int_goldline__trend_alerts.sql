{{ config(materialized="ephemeral") }}

{%- set periods -%}
    ' in the last ' || cast(recent_days as string) || ' days against the ' || cast(earlier_days as string) || ' before'
{%- endset %}
{%- set change -%}
    'from ' || {{ goldline.percent_text("earlier_value") }} || ' to ' || {{ goldline.percent_text("recent_value") }}
{%- endset %}
with
    tests as (
        select *, count(nullif(field_name, '')) over (partition by customer_id, doc_class) as field_count
        from {{ ref("int_goldline__trend_tests") }}
    ),

    drifts as (
        select
            *, row_number() over (partition by customer_id, doc_class order by signal, recent_days) as place
        from tests
        where
            (signal = 'approved_accuracy' and strength > 3.3 and earlier_value - recent_value >= 0.005)
            or (
                signal = 'overconfidence'
                and abs(strength) > 3.5
                and abs(earlier_value - recent_value) >= 0.02
            )
    ),

    recommended as (
        select customer_id, doc_class, auto_approve_at
        from {{ ref("goldline__approval_thresholds") }}
        where period = 'window' and is_recommended and auto_approve_at > 0
    )

select
    'accuracy_drop' as alert_type,
    'critical' as severity,
    customer_id,
    doc_class,
    cast(null as string) as metric,
    nullif(field_name, '') as field_name,
    case when field_name = '' then 'accuracy' else 'the accuracy of ' || field_name end
    || ' fell '
    || {{ change }}
    || {{ periods }}
    || '. Look for a change of model, prompt or document layout.' as finding
from tests
-- The bar rises with the number of fields, so that more fields bring no more false alarms.
where
    signal = 'accuracy'
    and earlier_value - recent_value >= 0.01
    and strength > case when field_name = '' then 3 else sqrt(9 + 2 * ln(field_count)) end

union all

select
    'calibration_drift',
    'warning',
    customer_id,
    doc_class,
    null,
    null,
    case
        when signal = 'approved_accuracy'
        then 'the accuracy of auto-approved values fell ' || {{ change }}
        else 'mean confidence minus accuracy moved ' || {{ change }}
    end
    || {{ periods }}
    || '. Choose a new auto_approve_at threshold from approval_thresholds'
    || coalesce(
        ': the lowest that meets the target is ' || cast(cast(auto_approve_at as decimal(3, 2)) as string), ''
    )
    || '.'
from drifts
left join recommended using (customer_id, doc_class)
where place = 1
