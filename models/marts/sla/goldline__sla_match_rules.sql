{%- set class = "customer_id, doc_class" %}
with
    classes as (
        select {{ class }}, as_of_date, as_of_date - cast(max(window_days) - 1 as int) as window_start_date
        from {{ ref("int_goldline__daily_targets") }}
        where is_build_date
        group by {{ class }}, as_of_date
    ),

    -- A row governs until one that outranks it begins.
    periods as (
        select
            classes.*,
            specs.field_name,
            specs.field_type,
            specs.match_rule,
            specs.tolerance,
            specs.is_required,
            specs.is_list,
            specs.date_order,
            specs.decimal_mark,
            specs.valid_from,
            min(specs.valid_from) over (
                partition by classes.customer_id, classes.doc_class, specs.field_name
                order by {{ goldline.most_specific_first("specs") }}
                rows between unbounded preceding and 1 preceding
            )
            - 1 as valid_through
        from classes
        inner join
            {{ ref("stg_goldline__field_specs") }} as specs
            on {{ goldline.applies_to("specs", "classes.customer_id", "classes.doc_class") }}
            and specs.valid_from <= classes.as_of_date
    )

select
    {{ class }},
    field_name,
    field_type,
    match_rule,
    case
        when match_rule not in ('exact', 'normalized', 'text') then {{ goldline.decimal_text("tolerance") }}
    end as tolerance,
    is_required,
    is_list,
    date_order,
    decimal_mark,
    nullif(valid_from, {{ goldline.earliest_date() }}) as valid_from,
    valid_through,
    {{
        goldline.total(
            "case when processed_date between greatest(valid_from, window_start_date)"
            ~ " and least(valid_through, as_of_date) then audited_count end"
        )
    }} as audited_count
from periods
left join {{ ref("int_goldline__production_days") }} as days using ({{ class }})
where valid_through is null or valid_through >= greatest(valid_from, window_start_date)
group by all
