-- The verdict on each value that a rule trial offers for a single-valued field.
{%- set offered = ref("int_goldline__rule_trial_values") %}
with repeats as ({{ goldline.rank_repeats(offered, offered) }})

select *
from ({{ goldline.judge_single_values(offered, "repeats") }}) as verdicts
where outcome in ('correct', 'wrong', 'spurious')
