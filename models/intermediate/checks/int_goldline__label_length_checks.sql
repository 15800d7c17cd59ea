with
    labels as (
        select document_key, field_name, value
        from {{ ref("int_goldline__label_rows") }} as labels
        inner join {{ ref("int_goldline__label_fields") }} as fields using (field_key)
    ),

    problems as ({{ goldline.long_values("labels", "labels", ref("int_goldline__labelled_documents")) }})

    {{ goldline.stop_on("problems") }}
