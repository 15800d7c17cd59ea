-- tp + fn is the number of label values that the run covers.
with
    labelled as (
        select document_key, count(*) as value_count
        from
            {{ ref("int_goldline__truth") }}
            as truth {{ goldline.without_absent("truth", ref("int_goldline__dictionary")) }}
        where value is not null and alternative_number = 1
        group by document_key
    )

select run_id, document_id, labelled.value_count, scored.tp, scored.fn
from {{ ref("int_goldline__scope") }} as scope
left join labelled using (document_key)
full join {{ ref("goldline__document_accuracy") }} as scored using (run_id, document_id)
where coalesce(labelled.value_count, 0) is distinct from scored.tp + scored.fn
