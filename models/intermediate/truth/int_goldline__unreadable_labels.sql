-- One row per document labelled today and field that is not judged, because the winning answer could
-- not be read. Any extracted value of a list or column might be the unreadable one, so all of that
-- field's labels are set aside, and label_count holds them all.
select
    document_key,
    field_key,
    case
        when bool_or(is_list)
        then count(case when is_unreadable or parsed_value is not null then 1 end)
        else 1
    end as label_count
from {{ ref("int_goldline__contested_labels") }} as labels
semi join
    (select * from {{ ref("int_goldline__label_votes") }} where is_winner) as winners using (
        document_key, group_key, source_rank, annotator_id
    )
where is_current
group by document_key, field_key
having bool_or(is_unreadable)
