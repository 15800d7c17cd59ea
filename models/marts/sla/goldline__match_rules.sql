with
    specs as (
        select
            classes.customer_id as for_customer_id,
            classes.doc_class as for_doc_class,
            specs.*,
            row_number() over (
                partition by classes.customer_id, classes.doc_class, specs.field_name
                order by {{ goldline.most_specific_first("specs") }}
            ) as precedence
        from {{ ref("int_goldline__class_targets") }} as classes
        inner join
            {{ ref("stg_goldline__field_specs") }} as specs
            on {{ goldline.applies_to("specs", "classes.customer_id", "classes.doc_class") }}
            and specs.valid_from <= classes.as_of_date
    )

select
    for_customer_id as customer_id,
    for_doc_class as doc_class,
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
    nullif(valid_from, {{ goldline.earliest_date() }}) as valid_from
from specs
where precedence = 1
