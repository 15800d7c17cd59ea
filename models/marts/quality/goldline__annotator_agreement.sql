{%- set field = "customer_id, doc_class, field_name" %}
with
    compared as (select * from {{ ref("int_goldline__annotator_comparisons") }}),

    sums as (
        select
            {{ field }},
            count(*) as pair_count,
            count(case when agreed_count < value_count then 1 end) as disputed_pair_count,
            bool_and(field_type in ('category', 'boolean') and not is_list) as is_categorical,
            {{ goldline.ratio("sum(agreed_count)", "sum(value_count)") }} as agreement,
            {{
                goldline.ratio(
                    "sum(case when not is_blank then agreed_count end)",
                    "sum(case when not is_blank then value_count end)",
                )
            }} as agreement_when_present
        from compared
        group by {{ field }}
    ),

    {%- for side in ["first", "second"] %}
        {{ side }}_choices as (
            select {{ field }}, {{ side }}_category as category, count(*) as {{ side }}_count
            from compared
            where field_type in ('category', 'boolean')
            group by all
        ),
    {%- endfor %}

    chance as (
        select {{ field }}, sum(first_count * second_count) as coincidences
        from first_choices
        inner join second_choices using ({{ field }}, category)
        group by {{ field }}
    ),

    expected as (
        select
            sums.*,
            {{ goldline.ratio("coalesce(coincidences, 0)", "pair_count * pair_count") }} as chance_agreement
        from sums
        left join chance using ({{ field }})
    )

select
    {{ field }},
    pair_count,
    disputed_pair_count,
    agreement,
    agreement_when_present,
    case
        when is_categorical then {{ goldline.ratio("agreement - chance_agreement", "1 - chance_agreement") }}
    end as kappa,
    case
        when not is_categorical
        then 'Kappa applies to single categories and booleans only.'
        when chance_agreement = 1
        then 'Every answer is the same, so chance alone explains the agreement.'
    end as kappa_reason,
    agreement < agreement_floor as is_ambiguous
from expected
cross join {{ ref("stg_goldline__settings") }} as settings
