-- Labelled documents that a run left out, where it answered for an id that is nearly the same.
{%- set loose_id = goldline.regex_replace(
    "lower(trim(document_id))", "^.*[/\\x5c]|^0+|\\.(0+|[a-z][a-z0-9]{1,3})$", "''"
) %}
with
    scope as (select * from {{ ref("int_goldline__scope") }}),

    unanswered as (
        select run_id, document_id, {{ loose_id }} as loose_id
        from {{ ref("goldline__document_accuracy") }}
        where tp + fp = 0
    ),

    extracted as (
        select distinct run_id, document_id
        from {{ ref("stg_goldline__extractions") }} as extractions
        semi join unanswered using (run_id)
    ),

    near_ids as (
        select unanswered.run_id, unanswered.document_id, min(others.document_id) as other_id
        from unanswered
        inner join
            (select run_id, document_id, {{ loose_id }} as loose_id from extracted) as others
            on unanswered.run_id = others.run_id
            and unanswered.loose_id = others.loose_id
        anti join scope on others.run_id = scope.run_id and others.document_id = scope.document_id
        group by unanswered.run_id, unanswered.document_id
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
