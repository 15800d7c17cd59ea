{{ config(meta={"empty_without": ["int_goldline__audited_documents"]}) }}

{%- set counts = ref("int_goldline__outcome_counts") %}
with
    audited as (select * from {{ ref("int_goldline__audited_documents") }}),

    fields as (select * from {{ ref("int_goldline__fields") }}),

    seen_fields as (
        select field_name
        from fields
        semi join {{ ref("int_goldline__label_rows") }} as labels using (field_key)
        union
        select field_name
        from fields
        semi join {{ ref("int_goldline__extraction_rows") }} as extractions using (field_key)
    ),

    flattering as (
        select
            document_key,
            field_key,
            'alternative_labels' as doubt,
            cast(correct_count as bigint) as value_count
        from {{ counts }} as counts
        semi join audited using (trial_key, document_key)
        semi join
            (select * from {{ ref("int_goldline__truth") }} where alternative_number > 1) as alternatives
            using (document_key, field_key)
        semi join (select * from fields where not has_alternatives) as single_answer using (field_key)
        where correct_count > 0
        union all
        select document_key, field_key, 'unreadable_labels', label_count
        from {{ ref("int_goldline__unreadable_labels") }}
        union all
        select document_key, field_key, 'unseen_field', 1
        from (select * from fields anti join seen_fields using (field_name) where is_required) as unseen
        inner join {{ ref("int_goldline__documents") }} as documents using (profile_key)
    ),

    doubts as (
        select document_key, field_name, doubt, value_count, is_required, true as is_flattering
        from flattering
        inner join fields using (field_key)
        union all
        select
            document_key,
            field_name,
            case when error_kind = 'ambiguous_date' then 'date_order' else 'unfit_labels' end,
            error_count,
            true,
            false
        from {{ ref("int_goldline__audited_errors") }}
        where error_kind in ('ambiguous_date', 'label_unparseable', 'label_outside_taxonomy')
    )

select
    document_key,
    field_name,
    doubt,
    {{ goldline.total("value_count") }} as value_count,
    true as decides_document
from doubts
semi join audited using (document_key)
group by document_key, field_name, doubt

union all

select
    document_key,
    '',
    doubt,
    {{ goldline.total("value_count") }},
    case
        when is_flattering
        then is_correct and bool_or(is_required)
        else not is_correct and sum(value_count) = wrong_count + missed_count + spurious_count
    end
from doubts
inner join audited using (document_key)
group by document_key, doubt, is_flattering, is_correct, wrong_count, missed_count, spurious_count
