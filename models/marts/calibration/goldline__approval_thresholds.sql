with
    steps as (
        select
            population_key,
            document_key,
            weight,
            {{ goldline.limits_passed("confidence", "100", ">=") }} as step,
            count(*) as value_count,
            {{ goldline.total("hit") }} as correct_count
        from {{ ref("int_goldline__confident_values") }} as confident
        semi join
            (select * from {{ ref("int_goldline__populations") }} where label_basis = 'audited') as audited
            using (population_key)
        where not is_of_field
        group by all
    ),

    -- What a document has at or above each step that it reaches.
    documents as (
        select
            *,
            {%- for name in ["value_count", "correct_count"] %}
                cast(
                    sum({{ name }}) over (
                        partition by population_key, document_key order by step desc rows unbounded preceding
                    ) as bigint
                ) as approved_{{ name }}{{ "," if not loop.last }}
            {%- endfor %}
        from steps
    ),

    -- Lowering the threshold to a step swaps a document's old sums for its new ones.
    strata as (
        select
            population_key,
            weight,
            step,
            {{
                goldline.moments(
                    "approved_correct_count - is_old * correct_count",
                    "approved_value_count - is_old * value_count",
                    "(1 - 2 * is_old)",
                )
            }}
        from documents
        cross join (values (0), (1)) as versions(is_old)
        group by population_key, weight, step
    ),

    changes as (
        select
            population_key,
            step,
            sum(trials) as approved_count,
            sum(trials - hits) as error_count,
            {{ goldline.weighed_moments() }}
        from strata
        group by population_key, step
    ),

    thresholds as (
        select
            population_key,
            threshold_step,
            {{ goldline.total("approved_count") }} as value_count,
            sum(trials) as value_weight
            {%- for name in ["approved_count", "error_count"] + goldline.weighed_moment_names() %}
                , sum(case when step >= threshold_step then {{ name }} else 0 end) as {{ name }}
            {%- endfor %}
        from changes
        cross join (select {{ goldline.each_number(0, 100) }} as threshold_step) as candidates
        group by population_key, threshold_step
    ),

    judged as (
        select *, estimate_low >= threshold as meets_target
        from ({{ goldline.with_weighed_interval("thresholds") }}) as estimated
        inner join {{ ref("int_goldline__populations") }} as populations using (population_key)
        inner join {{ ref("int_goldline__class_targets") }} as targets using (customer_id, doc_class)
    )

select
    {{ goldline.slice() }},
    case when scope = 'window' then 'window' else 'all' end as period,
    threshold_step / 1e2 as auto_approve_at,
    value_count,
    cast(approved_count as bigint) as auto_approved_count,
    cast(error_count as bigint) as escaped_error_count,
    {{ goldline.ratio("trials", "value_weight") }} as auto_approved_share,
    estimate as auto_approved_accuracy,
    estimate_low as auto_approved_accuracy_low,
    threshold,
    meets_target,
    coalesce(
        threshold_step
        = min(case when meets_target then threshold_step end) over (partition by population_key),
        false
    ) as is_recommended
from judged
