{%- set rule = "run_id, label_basis, rule_id" %}
{%- set summed = [
    "matches",
    "true_positives",
    "unique_true_positives",
    "true_positives_lost_without",
    "matches_lost_without",
] %}
with
    runs as (select * from {{ ref("goldline__run_summary") }}),

    named_rules as (select * from {{ ref("stg_goldline__rules") }} where rule_id is not null),

    sums as (
        select {{ rule }} {%- for name in summed %}, {{ goldline.total(name) }} as {{ name }} {%- endfor %}
        from {{ ref("goldline__rule_field_metrics") }}
        group by {{ rule }}
    ),

    rules as (
        select {{ rule }}
        from sums
        union
        select {{ rule }}
        from runs
        cross join named_rules
    ),

    documents as (
        select
            {{ rule }},
            {{ goldline.total("correct_count") }} as correct_count,
            {{ goldline.total("match_count") }} as match_count
        from {{ ref("int_goldline__rule_counts") }} as tried
        inner join {{ ref("int_goldline__runs") }} as run_keys using (run_key)
        where trial_kind in ('rule_sole', 'rule_alone')
        group by {{ rule }}, document_key
    ),

    precision_sums as (
        select {{ rule }}, {{ goldline.moments("correct_count", "match_count") }}
        from documents
        group by {{ rule }}
    ),

    counts as (
        select
            {{ rule }},
            coalesce(named_rules.rule_name, rule_id) as rule_name,
            {%- for name in summed %} coalesce({{ name }}, 0) as {{ name }}, {%- endfor %}
            total_tp + total_fn as total_expected,
            total_tp,
            total_fp,
            micro_f1,
            estimate_low
        from rules
        inner join runs using (run_id, label_basis)
        left join named_rules using (rule_id)
        left join sums using ({{ rule }})
        left join ({{ goldline.with_interval("precision_sums") }}) as intervals using ({{ rule }})
    )

select
    {{ rule }},
    rule_name,
    {{ goldline.rule_columns() }},
    estimate_low as precision_low,
    unique_true_positives,
    {{
        goldline.ratio(
            "2 * (total_tp - true_positives_lost_without)",
            "total_tp + total_fp - matches_lost_without + total_expected",
        )
    }} - micro_f1 as f1_change_without
from counts
