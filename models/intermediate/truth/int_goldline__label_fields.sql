-- One row per profile and field that labels can be given for, with the rule in force. The columns
-- of a line-item group share a group_key; any other field is a group of its own.
{%- set labels = ref("int_goldline__usable_labels") %}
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

    applicable_specs as (
        select
            profiles.profile_key,
            specs.*,
            row_number() over (
                partition by profiles.profile_key, specs.field_name
                order by {{ goldline.most_specific_first("specs") }}
            ) as precedence
        from profiles
        inner join
            {{ ref("stg_goldline__field_specs") }} as specs
            on {{ goldline.applies_to("specs", "profiles.spec_customer_id", "profiles.doc_class") }}
            and specs.valid_from <= profiles.spec_date
    ),

    open_profiles as (select * from profiles anti join applicable_specs using (profile_key)),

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
            case when bool_or(has_offsets) then 'entity' else 'string' end as field_type,
            coalesce(bool_or(has_offsets or has_several), false) as is_list
        from open_answers
        group by doc_class, label_basis, field_name
    ),

    fields as (
        select
            profile_key,
            field_name,
            field_type,
            match_rule,
            case when match_rule not in ('exact', 'normalized', 'text') then tolerance end as tolerance,
            is_required,
            is_list,
            date_order,
            decimal_mark,
            has_alternatives,
            true as is_specified
        from applicable_specs
        where precedence = 1
        union all
        select
            profile_key,
            field_name,
            field_type,
            {{ goldline.default_match_rule("field_type") }},
            null,
            true,
            is_list,
            null,
            '.',
            false,
            false
        from open_profiles
        inner join inferred using (doc_class, label_basis)
    ),

    -- A group is the name up to its first dot, unless the ids spell it out, as in "invoice.lines[0]".
    itemized as (
        select
            doc_class,
            label_basis,
            field_name,
            coalesce(
                min(
                    case
                        when left(field_name, instr(item_id, '[')) = split_part(item_id, '[', 1) || '.'
                        then split_part(item_id, '[', 1)
                    end
                ),
                split_part(field_name, '.', 1)
            ) as item_group
        from {{ labels }}
        where item_id is not null and field_name like '%.%'
        group by doc_class, label_basis, field_name
    ),

    -- Line items are lists even if a spec forgets to say so. As alternatives, missed rows would not count.
    keyed as (
        select
            cast(row_number() over (order by profile_key, field_name) as int) as field_key,
            profile_key,
            field_name,
            field_type,
            match_rule,
            tolerance,
            is_required,
            is_list or item_group is not null as is_list,
            date_order,
            decimal_mark,
            has_alternatives,
            is_specified,
            item_group is not null and field_type <> 'entity' as is_item_column,
            coalesce(case when field_type <> 'entity' then item_group end, field_name) as group_name
        from fields
        inner join profiles using (profile_key)
        left join itemized using (doc_class, label_basis, field_name)
    )

select
    keyed.*,
    profiles.doc_class,
    min(field_key) over (partition by profile_key, is_item_column, group_name) as group_key
from keyed
inner join profiles using (profile_key)
