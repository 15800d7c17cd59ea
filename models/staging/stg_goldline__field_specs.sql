with
    landed as ({{ goldline.input_table("field_specs", ref("goldline_field_specs")) }}),

    typed as (
        select
            *,
            {{ goldline.stored_position() }} as row_position,
            {{ goldline.read_keyword("field_type") }} as read_field_type,
            case
                when
                    {{
                        goldline.regex_found(
                            "trim(cast(tolerance as string))",
                            "^-?[0-9]*(\\.[0-9]{0,12}0*)?([eE](-0?[0-9]|\\+?[0-9]+))?$",
                        )
                    }}
                then try_cast(trim(cast(tolerance as string)) as decimal(24, 12))
            end as read_tolerance,
            {{ goldline.read_flag("is_required") }} as read_is_required,
            {{ goldline.read_flag("is_list") }} as read_is_list,
            {{ goldline.read_flag("has_alternatives") }} as read_has_alternatives,
            {{ goldline.read_date("valid_from") }} as read_valid_from
        from landed
    )

select
    row_position,
    {{ goldline.read_name("field_name") }} as field_name,
    read_field_type as field_type,
    {{ goldline.read_name("doc_class") }} as doc_class,
    {{ goldline.read_name("customer_id") }} as customer_id,
    coalesce(
        {{ goldline.read_keyword("match_rule") }}, {{ goldline.default_match_rule("read_field_type") }}
    ) as match_rule,
    read_tolerance as tolerance,
    coalesce(read_is_required, true) as is_required,
    coalesce(read_is_list, false) or read_field_type = 'entity' as is_list,
    {{ goldline.read_keyword("date_order") }} as date_order,
    coalesce({{ goldline.read_name("decimal_mark") }}, '.') as decimal_mark,
    coalesce(read_has_alternatives, false) as has_alternatives,
    {{ goldline.read_name("aliases") }} as aliases,
    coalesce(read_valid_from, {{ goldline.earliest_date() }}) as valid_from,
    {{ goldline.first_unreadable(["tolerance", "is_required", "is_list", "has_alternatives", "valid_from"]) }}
    as unreadable
from typed
