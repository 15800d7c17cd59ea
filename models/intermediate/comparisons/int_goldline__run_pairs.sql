with
    runs as (select * from {{ ref("int_goldline__runs") }}),

    ranked as (select * from {{ ref("int_goldline__ranked_pairs") }}),

    wanted as (
        select run_id, compare_to, true as is_requested
        from runs
        where compare_to is not null
        union all
        select gate_candidate, gate_against, true
        from {{ ref("stg_goldline__settings") }}
        where gate_candidate is not null and gate_against is not null
        union all
        select runs.run_id, baselines.run_id, false
        from runs
        inner join runs as baselines on runs.run_id <> baselines.run_id
        where baselines.is_baseline
        union all
        select run_id, compare_to, false
        from ranked
    )

select
    wanted.run_id,
    wanted.compare_to,
    candidate.eval_set,
    bool_or(wanted.is_requested) as is_requested,
    ranked.run_id is not null as is_ranked,
    coalesce(ranked.possible_pair_count, 1) as possible_pair_count,
    coalesce(other.is_baseline, false) as is_baseline,
    case
        when candidate.run_id is null or other.run_id is null
        then 'unknown_run'
        when candidate.run_id = other.run_id
        then 'same_run'
        when candidate.eval_set is distinct from other.eval_set
        then 'different_sets'
    end as obstacle
from wanted
left join runs as candidate on wanted.run_id = candidate.run_id
left join runs as other on wanted.compare_to = other.run_id
left join ranked on wanted.run_id = ranked.run_id and wanted.compare_to = ranked.compare_to
group by all
