{{
    config(
        meta={
            "null_without": {
                "sources": ["labels", "int_goldline__frozen_records"],
                "columns": [
                    "value_type",
                    "item_id",
                    "span_start",
                    "span_end",
                    "labeled_at",
                    "annotator_id",
                    "revision",
                    "is_correction",
                    "is_unreadable",
                    "alternative_number",
                ],
            }
        }
    )
}}

-- Defaults are NULL here, so that a column with nothing else need not be stored.
{%- set labels, fields = goldline.usable_labels(), ref("int_goldline__label_fields") %}
{%- set columns %}
    document_key,
    fields.field_key,
    fields.group_key,
    fields.is_list,
    {{ goldline.given_columns("labels") }},
    source_rank,
    nullif(annotator_id, '') as given_annotator_id,
    nullif(revision, 0) as given_revision,
    labeled_at,
    nullif(is_correction, false) as given_is_correction,
    nullif(is_unreadable, false) as given_is_unreadable,
    cast(null as int) as frozen_alternative_number
{%- endset %}
select {{ columns }}
from {{ labels }} as labels
inner join
    {{ goldline.under_each_name(fields) }} as fields
    on labels.profile_key = fields.profile_key
    and labels.field_name = fields.given_name

union all

-- An unreadable row that names no field speaks for them all.
select {{ columns }}
from {{ labels }} as labels
inner join {{ fields }} as fields on labels.profile_key = fields.profile_key
where labels.is_unreadable and labels.field_name is null and fields.field_name <> '*'

union all

select
    document_key,
    field_key,
    group_key,
    fields.is_list,
    value,
    value_type,
    item_id,
    span_start,
    span_end,
    null,
    null,
    null,
    null,
    null,
    null,
    alternative_number
from {{ ref("int_goldline__frozen_records") }} as frozen
inner join {{ fields }} as fields using (profile_key, field_name)
where record_type = 'label'
