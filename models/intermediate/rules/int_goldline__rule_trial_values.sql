-- The values that each rule trial offers. A contest is the smallest set of values that can affect
-- one another's verdicts, so only shared contests are scored again without a rule.
{%- set contest = "run_key, document_key, group_key, contested_text" %}
with
    trials as (select * from {{ ref("int_goldline__rule_trials") }}),

    offered as (
        select
            extracted.*,
            fields.group_key,
            extracted.trial_key as run_key,
            coalesce(extracted.rule_id, '') as own_rule_id,
            case when fields.is_equality_list then extracted.parsed_value else '' end as contested_text
        from ({{ goldline.read_scored(ref("int_goldline__judged_extractions")) }}) as extracted
        semi join trials on extracted.trial_key = trials.run_key
        inner join {{ ref("int_goldline__fields") }} as fields on extracted.field_key = fields.field_key
        where extracted.parsed_value is not null or not extracted.is_list
    ),

    shared_contests as (
        select {{ contest }}, true as is_shared
        from offered
        group by {{ contest }}
        having min(own_rule_id) <> max(own_rule_id)
    ),

    shared as (select * from offered semi join shared_contests using ({{ contest }})),

    firings as (select distinct {{ contest }}, own_rule_id as tried_rule_id from shared),

    entries as (
        select
            offered.*,
            own_rule_id as tried_rule_id,
            case when is_shared then 'alone' else 'sole' end as trial_kind
        from offered
        left join shared_contests using ({{ contest }})
        union all
        select shared.*, tried_rule_id, trial_kind
        from firings
        inner join shared using ({{ contest }})
        cross join (values ('with'), ('without')) as kinds(trial_kind)
        where tried_rule_id <> '' and (trial_kind = 'with' or own_rule_id <> tried_rule_id)
    )

select
    trials.trial_key,
    document_key,
    field_key,
    is_list,
    delivery_order,
    confidence,
    entries.rule_id,
    {{ goldline.given_columns("entries") }}
from entries
inner join
    trials
    on entries.run_key = trials.run_key
    and entries.tried_rule_id = trials.rule_id
    and entries.trial_kind = trials.trial_kind
