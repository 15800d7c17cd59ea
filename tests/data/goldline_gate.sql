-- The CI gate, for `dbt build --vars '{goldline_gate_candidate: RUN}'`. A run that was compared
-- with nothing fails too.
{{ config(enabled=var("goldline_gate_candidate", none) is not none) }}

select settings.gate_candidate, results.compare_to, coalesce(results.result, 'nothing_to_compare') as result
from {{ ref("stg_goldline__settings") }} as settings
left join
    {{ ref("goldline__gate_results") }} as results
    on settings.gate_candidate = results.run_id
    and coalesce(settings.gate_against, results.compare_to) = results.compare_to
where results.result is distinct from 'passed'
