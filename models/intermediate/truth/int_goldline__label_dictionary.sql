{%- set labels = ref("int_goldline__label_rows") %}
with
    typed_fields as (select distinct field_key from {{ labels }} where is_reread and value_type is not null),

    texts as (
        select field_key, value, value_type, is_reread and typed_fields.field_key is not null as wants_figure
        from {{ labels }} as labels
        left join typed_fields using (field_key)
    )

select *
from
    (
        {{
            goldline.parse_texts(
                "texts", ref("int_goldline__label_fields"), ref("int_goldline__label_terms")
            )
        }}
    ) as entries
