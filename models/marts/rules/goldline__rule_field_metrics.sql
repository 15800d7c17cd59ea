{%- set rule_counts = ref("int_goldline__rule_counts") %}
with
    fields as (select field_key, field_name, is_list from {{ ref("int_goldline__fields") }}),

    sole_finders as (
        select run_key, document_key, field_key, true as has_one_finder
        from {{ rule_counts }}
        where correct_count > 0 and trial_kind in ('rule_sole', 'rule_alone')
        group by run_key, document_key, field_key
        having count(*) = 1
    ),

    -- What the run loses without a rule: all of `rule_sole`, and `rule_with` less `rule_without`.
    weighted as (
        select
            tried.*,
            case when trial_kind in ('rule_sole', 'rule_alone') then 1 else 0 end as own,
            case trial_kind when 'rule_alone' then 0 when 'rule_without' then -1 else 1 end as lost,
            has_one_finder
        from {{ rule_counts }} as tried
        left join sole_finders using (run_key, document_key, field_key)
        where rule_id <> ''
    ),

    sums as (
        select
            run_key,
            label_basis,
            rule_id,
            field_name,
            {{ goldline.total("own * match_count") }} as matches,
            {{ goldline.total("own * correct_count") }} as true_positives,
            {{
                goldline.total(
                    "correct_count * case when is_list then lost when has_one_finder then own else 0 end"
                )
            }} as unique_true_positives,
            {{ goldline.total("lost * correct_count") }} as true_positives_lost_without,
            {{ goldline.total("lost * match_count") }} as matches_lost_without
        from weighted
        inner join fields using (field_key)
        group by run_key, label_basis, rule_id, field_name
    ),

    counts as (
        select sums.*, runs.run_id, coalesce(totals.tp + totals.fn, 0) as total_expected
        from sums
        inner join {{ ref("int_goldline__runs") }} as runs on sums.run_key = runs.run_key
        left join
            {{ ref("goldline__run_field_metrics") }} as totals
            on runs.run_id = totals.run_id
            and sums.label_basis = totals.label_basis
            and sums.field_name = totals.field_name
    )

select
    run_id,
    label_basis,
    rule_id,
    field_name,
    {{ goldline.rule_columns() }},
    unique_true_positives,
    true_positives_lost_without,
    matches_lost_without
from counts
