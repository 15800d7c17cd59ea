-- Labelled documents that a run left out, where it answered for an id that is nearly the same.
{%- set loose_id = goldline.regex_replace(
    "lower(trim(document_id))", "^.*[/\\x5c]|^0+|\\.(0+|[a-z][a-z0-9]{1,3})$", "''"
) %}
with
    scope as (select * from {{ ref("int_goldline__scope") }}),

    unanswered as (
        select run_id, document_key, document_id, {{ loose_id }} as loose_id
        from scope
        anti join {{ ref("int_goldline__extraction_rows") }} as extractions using (run_key, document_key)
    ),

    unlabelled as (
        select distinct run_id, document_id
        from {{ ref("stg_goldline__extractions") }} as extractions
        anti join scope using (run_id, document_id)
        where exists (select 1 from unanswered)
    ),

    near_ids as (
        select run_id, document_key, unanswered.document_id, min(others.document_id) as other_id
        from unanswered
        inner join
            (select run_id, document_id, {{ loose_id }} as loose_id from unlabelled) as others using (
                run_id, loose_id
            )
        group by run_id, document_key, unanswered.document_id
    )

select
    {{
        goldline.input_issue(
            "'document_id_nearly_matches'",
            "extractions",
            "'\"' || document_id || '\" in labels, \"' || other_id || '\" in extractions'",
            ["run_id"],
        )
    }}
from near_ids
group by all
