-- Every usable label of a scored field. Values stay as given until a model needs them read.
-- Defaults are NULL here, so that a column with nothing else need not be stored.
select
    document_key,
    fields.field_key,
    fields.group_key,
    fields.is_list,
    is_reread,
    cast(source_rank as tinyint) as source_rank,
    nullif(annotator_id, '') as given_annotator_id,
    nullif(revision, 0) as given_revision,
    labeled_at,
    is_correction,
    {{ goldline.given_columns("labels") }}
from {{ ref("int_goldline__usable_labels") }} as labels
inner join
    {{ ref("int_goldline__label_fields") }} as fields
    on labels.profile_key = fields.profile_key
    and labels.field_name = fields.field_name
