with
    failed as (
        select scored.*, scope.run_key as trial_key, scope.document_key
        from {{ ref("goldline__document_accuracy") }} as scored
        inner join {{ ref("int_goldline__scope") }} as scope using (run_id, document_id)
        where not is_exact_match
    ),

    texts as (
        select document_id, max(text) as input
        from {{ ref("stg_goldline__documents") }} as documents
        semi join failed using (document_id)
        where text is not null
        group by document_id
    )

select trial_key, document_key, {{ goldline.slice() }}, document_id, input, is_correction, tp, fp, fn
from failed
left join texts using (document_id)
