{%- set columns = goldline.eval_set_columns() | join(", ") %}
{%- set live = ref("int_goldline__eval_set_records") %}
{%- set imported = ref("stg_goldline__frozen_eval_sets") %}
with
    frozen as (select distinct eval_set from ({{ goldline.remembered_rows() }}) as remembered),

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
        anti join {{ imported }} as imported using (eval_set)
    ),

    -- A damaged export is left out here, and stops the build in the next model.
    intact_imports as (
        select eval_set
        from {{ imported }} as imported
        inner join ({{ goldline.eval_set_fingerprints(imported) }}) as fingerprints using (eval_set)
        group by eval_set
        having
            bool_and(
                coalesce(
                    fingerprint = content_fingerprint
                    and format_version between 1 and {{ goldline.eval_set_format() }},
                    false
                )
            )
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
        from {{ imported }} as imported
        semi join intact_imports using (eval_set)
        anti join frozen using (eval_set)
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
