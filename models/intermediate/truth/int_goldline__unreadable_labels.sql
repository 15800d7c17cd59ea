-- One row per document labelled today and field, with the labels that could not be read.
select labels.document_key, fields.field_key, count(*) as label_count
from {{ ref("int_goldline__usable_labels") }} as labels
inner join {{ ref("int_goldline__label_fields") }} as fields using (profile_key, field_name)
where labels.is_unreadable
group by labels.document_key, fields.field_key
