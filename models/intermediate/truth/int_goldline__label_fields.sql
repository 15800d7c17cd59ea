-- depends_on: {{ ref("int_goldline__spec_checks") }}
-- depends_on: {{ ref("int_goldline__target_checks") }}
-- depends_on: {{ ref("int_goldline__data_checks") }}
-- depends_on: {{ ref("int_goldline__eval_set_checks") }}
{%- set labels = goldline.usable_labels() %}
{%- set rule = "field_name, field_type, match_rule, is_required, date_order, decimal_mark, is_specified" %}
with
    profiles as (
        -- Grouped by the key alone, they are seen to be few, and no join hashes the labels instead.
        select
            profile_key
            {%- for column in ["doc_class", "label_basis", "spec_customer_id", "spec_date"] %}
                , min({{ column }}) as {{ column }}
            {%- endfor %}
        from {{ ref("int_goldline__labelled_documents") }}
        group by profile_key
    ),

    subjects as (select distinct spec_customer_id as customer_id, doc_class from profiles),

    periods as (
        {{
            goldline.contract_periods(
                ref("stg_goldline__field_specs"),
                "subjects",
                "field_name",
                [
                    "field_type",
                    "match_rule",
                    "tolerance",
                    "is_required",
                    "is_list",
                    "date_order",
                    "decimal_mark",
                    "has_alternatives",
                    "aliases",
                ],
            )
        }}
    ),

    applicable_specs as (
        select profile_key, periods.*
        from profiles
        inner join
            periods
            on profiles.doc_class = periods.doc_class
            and profiles.spec_customer_id is not distinct from periods.customer_id
        where {{ goldline.is_in_force("spec_date") }}
    ),

    names as {{ goldline.under_each_name("applicable_specs") }},

    -- With no specs, or with the spec *, every field that is seen is scored.
    open_profiles as (
        select profiles.*
        from profiles
        left join applicable_specs using (profile_key)
        where coalesce(field_name, '*') = '*'
    ),

    open_answers as (
        select
            doc_class,
            label_basis,
            field_name,
            bool_or(span_start is not null and span_end is not null) as has_offsets,
            bool_or(is_list or item_id is not null)
            or min(nullif(value, '')) <> max(nullif(value, '')) as has_several
        from {{ labels }} as labels
        semi join open_profiles using (profile_key)
        where field_name is not null
        group by
            doc_class,
            label_basis,
            field_name,
            document_key,
            source_rank,
            annotator_id,
            revision,
            is_correction,
            labeled_at
    ),

    -- Each basis infers its own fields, so that no SLA figure moves with synthetic labels.
    inferred as (
        select
            doc_class,
            label_basis,
            field_name,
            coalesce(bool_or(has_offsets), false) as has_offsets,
            coalesce(bool_or(has_offsets or has_several), false) as is_list
        from open_answers
        group by doc_class, label_basis, field_name
    ),

    seen_fields as (
        select
            open_profiles.profile_key,
            inferred.field_name,
            case
                when coalesce(rest.field_type, 'auto') = 'auto' and has_offsets
                then 'entity'
                else coalesce(rest.field_type, 'auto')
            end as field_type,
            nullif(rest.match_rule, 'auto') as match_rule,
            rest.tolerance,
            coalesce(rest.is_required, true) as is_required,
            inferred.is_list or coalesce(rest.is_list, false) as is_list,
            rest.date_order,
            coalesce(rest.decimal_mark, '.') as decimal_mark,
            coalesce(rest.has_alternatives, false) as has_alternatives
        from open_profiles
        inner join inferred using (doc_class, label_basis)
        anti join
            names on open_profiles.profile_key = names.profile_key and inferred.field_name = names.given_name
        left join
            applicable_specs as rest on open_profiles.profile_key = rest.profile_key and rest.field_name = '*'
    ),

    {%- set settings = "tolerance, is_required, is_list, date_order, decimal_mark, has_alternatives" %}
    fields as (
        select profile_key, field_name, field_type, match_rule, {{ settings }}, aliases, true as is_specified
        from applicable_specs
        union all
        select
            profile_key,
            field_name,
            field_type,
            coalesce(match_rule, {{ goldline.default_match_rule("field_type") }}),
            {{ settings }},
            null,
            false
        from seen_fields
    ),

    item_names as (
        select doc_class, label_basis, field_name, {{ goldline.item_group() }} as item_group
        from {{ labels }}
        where item_id is not null and field_name like '%.%'
        group by doc_class, label_basis, field_name
    ),

    itemized as (
        select
            profile_key,
            names.field_name,
            min(
                case
                    when given_name = names.field_name
                    then item_group
                    else split_part(names.field_name, '.', 1)
                end
            ) as item_group
        from {{ goldline.under_each_name("fields") }} as names
        inner join profiles using (profile_key)
        inner join
            item_names
            on profiles.doc_class = item_names.doc_class
            and profiles.label_basis = item_names.label_basis
            and names.given_name = item_names.field_name
        group by profile_key, names.field_name
    ),

    -- Line items are lists even if a spec forgets to say so. As alternatives, missed rows would not count.
    grouped as (
        select
            profile_key,
            {{ rule }},
            case when rules.most is not null then tolerance end as tolerance,
            has_alternatives,
            aliases,
            is_list or item_group is not null as is_list,
            item_group is not null and field_type <> 'entity' as is_item_column,
            coalesce(case when field_type <> 'entity' then item_group end, field_name) as group_name,
            doc_class,
            '' as word_set,
            false as is_frozen
        from fields
        inner join ({{ goldline.match_rules() }}) as rules using (field_type, match_rule)
        inner join profiles using (profile_key)
        left join itemized using (profile_key, field_name)
        union all
        select
            profile_key,
            {{ rule }},
            cast(tolerance as decimal(24, 12)),
            value is not distinct from 'has_alternatives',
            parsed_value,
            is_list,
            is_item_column,
            group_name,
            null,
            word_set,
            true
        from {{ ref("int_goldline__frozen_records") }}
        where record_type = 'field'
    ),

    keyed as (
        select cast(row_number() over (order by profile_key, field_name) as int) as field_key, * from grouped
    )

select *, min(field_key) over (partition by profile_key, is_item_column, group_name) as group_key
from keyed
