{{ config(materialized="goldline_view") }}

-- The verdicts of every run, counted: one row per document and field, or several if is_repeated.
select *
from {{ ref("int_goldline__single_counts") }}

union all

select
    trial_key, document_key, field_key, false, correct_count, wrong_count, missed_count, spurious_count, 0, 0
from {{ ref("int_goldline__list_counts") }} as counts
semi join {{ ref("int_goldline__runs") }} as runs on counts.trial_key = runs.run_key
