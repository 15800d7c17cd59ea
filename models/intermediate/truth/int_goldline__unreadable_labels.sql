{{
    config(
        meta={
            "empty_without": [
                "int_goldline__contested_labels where is_unreadable",
                "int_goldline__frozen_records",
            ]
        }
    )
}}

-- Any extracted value of a list or column might be the unreadable one, so all its labels are set aside.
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
    (select * from {{ ref("int_goldline__label_votes") }} where ballot = 'current' and is_winner) as winners
    using (document_key, group_key, source_rank, annotator_id)
where is_current
group by document_key, field_key
having bool_or(is_unreadable)

union all

select document_key, field_key, 1
from {{ ref("int_goldline__frozen_records") }} as frozen
inner join {{ ref("int_goldline__label_fields") }} as fields using (profile_key, field_name)
where record_type = 'unreadable'
