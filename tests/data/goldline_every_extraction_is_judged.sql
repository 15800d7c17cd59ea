-- tp + fp is the number of judged extractions. Repeats of a single-valued field may count for less.
with
    extracted as (
        select run_key, document_key, count(value) as value_count
        from
            {{ ref("int_goldline__extraction_rows") }}
            as extractions {{ goldline.without_absent("extractions", ref("int_goldline__dictionary")) }}
        where is_judged
        group by 1, 2
    ),

    with_repeats as (
        select distinct trial_key as run_key, document_key, true as has_repeats
        from {{ ref("int_goldline__chosen_pairs") }}
        where not is_only_value
    )

select run_id, document_id, extracted.value_count, scored.tp, scored.fp
from {{ ref("int_goldline__scope") }} as scope
inner join {{ ref("goldline__document_accuracy") }} as scored using (run_id, document_id)
left join extracted using (run_key, document_key)
left join with_repeats using (run_key, document_key)
where
    scored.tp + scored.fp > coalesce(extracted.value_count, 0)
    or (scored.tp + scored.fp < extracted.value_count and has_repeats is null)
