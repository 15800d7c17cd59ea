-- Every usable label of a scored field, parsed.
{%- set fields = ref("int_goldline__label_fields") %}
with
    labels as (
        select
            document_key,
            is_reread,
            source_rank,
            annotator_id,
            revision,
            labeled_at,
            is_correction,
            value,
            item_id,
            span_start,
            span_end,
            fields.field_key,
            fields.group_key,
            fields.is_list
        from {{ ref("int_goldline__usable_labels") }} as labels
        inner join
            {{ fields }} as fields
            on labels.profile_key = fields.profile_key
            and labels.field_name = fields.field_name
    )

select
    document_key,
    field_key,
    group_key,
    is_list,
    is_reread,
    source_rank,
    annotator_id,
    revision,
    labeled_at,
    is_correction,
    {{ goldline.value_columns("parsed") }}
from ({{ goldline.parse_values("labels", fields, ref("int_goldline__label_terms")) }}) as parsed
