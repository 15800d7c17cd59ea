{{ config(materialized="goldline_view") }}

-- depends_on: {{ ref("int_goldline__length_checks") }}
select {{ goldline.expected_columns("scope.run_key", "truth") }}
from {{ ref("int_goldline__truth") }} as truth
inner join {{ ref("int_goldline__scope") }} as scope on truth.document_key = scope.document_key
union all
select {{ goldline.offered_columns("run_key", "extractions") }}
from {{ ref("int_goldline__extraction_rows") }} as extractions
where is_judged
union all
select *
from {{ ref("int_goldline__rule_trial_values") }}
union all
select *
from {{ ref("int_goldline__label_trial_values") }}
