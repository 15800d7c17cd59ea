-- Nothing is remembered from a build whose totals do not add up: these put the tests upstream.
-- depends_on: {{ ref("goldline__class_accuracy") }}
-- depends_on: {{ ref("goldline__run_summary") }}
{%- set identity = "document_id, customer_id, doc_class, processed_date" %}
{%- set counts = goldline.outcome_columns() %}
with
    remembered as ({{ goldline.remembered_rows() }}),

    standing as (
        select {{ identity }}, {{ counts }}, is_correct
        from
            (
                select *, max(edition) over (partition by {{ identity }}) as last_edition from remembered
            ) as editions
        where edition = last_edition and is_correct is not null
    ),

    promised as (
        select customer_id, doc_class
        from {{ ref("int_goldline__daily_targets") }}
        where threshold is not null
    ),

    today as (
        select {{ identity }}, {{ counts }}, is_correct
        from {{ ref("int_goldline__audited_documents") }} as audited
        semi join promised using (customer_id, doc_class)
    ),

    changes as (
        select *
        from today
        anti join standing using ({{ identity }}, {{ counts }}, is_correct)
        union all
        select {{ identity }}, 0, 0, 0, 0, 0, null
        from standing
        anti join today using ({{ identity }})
    )

select {{ identity }}, {{ counts }}, is_correct, edition, 2 as format_version
from changes
cross join (select coalesce(max(edition), 0) + 1 as edition from remembered) as next_edition
