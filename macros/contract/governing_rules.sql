{# A query: the match rules of each window that meets the condition, with its last day as `date_name`. #}
{% macro governing_rules(condition, date_name=none) -%}
    {%- set class = "customer_id, doc_class" %}
    {%- set rule = [
        "field_type",
        "match_rule",
        "tolerance",
        "is_required",
        "is_list",
        "date_order",
        "decimal_mark",
    ] %}
    with
        windows as (
            select {{ class }}, as_of_date, min(window_start_date) as window_start_date
            from {{ ref("int_goldline__daily_targets") }}
            where {{ condition }}
            group by {{ class }}, as_of_date
        ),

        classes as (select distinct {{ class }} from windows),

        periods as (
            {{ goldline.contract_periods(ref("stg_goldline__field_specs"), "classes", "field_name", rule) }}
        ),

        spans as (
            select
                *,
                greatest(valid_from, window_start_date) as first_date,
                least(valid_through, as_of_date) as last_date
            from periods
            inner join windows using ({{ class }})
        ),

        audits as (
            select {{ class }}, first_date, last_date, sum(audited_count) as audited_count
            from (select distinct {{ class }}, first_date, last_date from spans) as spans
            inner join {{ ref("int_goldline__production_days") }} as days using ({{ class }})
            where processed_date between first_date and last_date
            group by all
        )

    select
        {{ class }},
        {%- if date_name %} as_of_date as {{ date_name }}, {%- endif %}
        field_name,
        field_type,
        match_rule,
        case
            when
                match_rule
                in (select match_rule from ({{ goldline.match_rules() }}) as rules where most is not null)
            then {{ goldline.decimal_text("tolerance") }}
        end as tolerance,
        is_required,
        is_list,
        date_order,
        decimal_mark,
        nullif(valid_from, {{ goldline.earliest_date() }}) as valid_from,
        nullif(last_date, as_of_date) as valid_through,
        cast(coalesce(audited_count, 0) as bigint) as audited_count
    from spans
    left join audits using ({{ class }}, first_date, last_date)
    where first_date <= last_date
{%- endmacro %}
