-- Every usable label of a scored field. Values stay as given until a model needs them read.
-- Defaults are NULL here, so that a column with nothing else need not be stored.
{%- set labels, fields = ref("int_goldline__usable_labels"), ref("int_goldline__label_fields") %}
{%- set columns %}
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
    nullif(is_unreadable, false) as given_is_unreadable,
    {{ goldline.given_columns("labels") }}
{%- endset %}
select {{ columns }}
from {{ labels }} as labels
inner join
    {{ fields }} as fields
    on labels.profile_key = fields.profile_key
    and labels.field_name = fields.field_name

union all

-- An unreadable row that names no field speaks for them all.
select {{ columns }}
from {{ labels }} as labels
inner join {{ fields }} as fields on labels.profile_key = fields.profile_key
where labels.is_unreadable and labels.field_name is null
