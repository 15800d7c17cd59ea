with landed as ({{ goldline.input_table("taxonomy", ref("goldline_taxonomy")) }})

select
    {{ goldline.stored_position() }} as row_position,
    {{ goldline.read_name("field_name") }} as field_name,
    {{ goldline.read_name("doc_class") }} as doc_class,
    nullif({{ goldline.normalize_text("cast(value as string)") }}, '') as term,
    nullif({{ goldline.normalize_text("cast(canonical_value as string)") }}, '') as canonical_term,
    {{ goldline.read_name("canonical_value") }} as canonical_value
from landed
