with
    extractions as (
        select document_key, coalesce(fields.field_name, unscored_field_name) as field_name, value
        from {{ ref("int_goldline__extraction_rows") }} as extractions
        left join {{ ref("int_goldline__fields") }} as fields using (field_key)
    ),

    problems as ({{ goldline.long_values("extractions", "extractions", ref("int_goldline__documents")) }})

    {{ goldline.stop_on("problems") }}
