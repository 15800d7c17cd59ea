{%- set columns = goldline.eval_set_columns() | join(", ") %}
{%- set live = ref("int_goldline__eval_set_records") %}
-- depends_on: {{ ref("int_goldline__eval_set_checks") }}
with
    frozen as (select * from {{ ref("stg_goldline__frozen_eval_sets") }} where is_in_force),

    unfinished as (
        select eval_set
        from {{ ref("stg_goldline__eval_sets") }} as members
        anti join (select * from {{ live }} where is_complete) as labelled using (eval_set, document_id)
    ),

    ready as (
        select *
        from {{ live }} as live
        anti join frozen using (eval_set)
        anti join unfinished using (eval_set)
    ),

    records as (
        select
            eval_set,
            content_fingerprint as fingerprint,
            as_of_date as frozen_date,
            {{ goldline.eval_set_format() }} as format_version,
            {{ columns }}
        from ready
        inner join ({{ goldline.eval_set_fingerprints("ready") }}) as fingerprints using (eval_set)
        cross join {{ ref("stg_goldline__settings") }} as settings

        union all

        select eval_set, fingerprint, frozen_date, format_version, {{ columns }}
        from frozen
        where origin = 'exported'
    )

select
    eval_set,
    cast(
        row_number() over (
            partition by eval_set
            order by {{ goldline.eval_set_columns() | join(" nulls first, ") }} nulls first
        ) as bigint
    ) as record_number,
    fingerprint,
    frozen_date,
    format_version,
    {{ columns }}
from records
