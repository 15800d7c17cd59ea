-- Rules that never fire, find nothing of their own, or do harm. Drop one at a time: two rules that
-- cover for each other each look needless.
select run_id, rule_id, rule_name, matches, precision_low, unique_true_positives, f1_change_without
from {{ ref("goldline__rule_metrics") }}
where
    label_basis = 'audited'
    and run_id in (select run_id from {{ ref("goldline__rule_field_metrics") }})
    and (unique_true_positives = 0 or f1_change_without > 0)
order by f1_change_without desc, run_id, rule_id
