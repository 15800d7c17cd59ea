{{
    config(
        meta={
            "empty_without": [
                "stg_goldline__documents where coalesce(further_columns, model_version) is not null"
            ]
        }
    )
}}

with
    labelled as (select distinct document_id from {{ ref("int_goldline__documents") }}),

    details as (
        select document_id, max(model_version) as model_version, max(further_columns) as further_columns
        from {{ ref("stg_goldline__documents") }} as documents
        semi join labelled using (document_id)
        group by document_id
    ),

    members as (select document_id, {{ goldline.each_member("further_columns") }} as member from details),

    cells as (
        select document_id, member.key as slice_name, member.value as slice_value
        from members
        union all
        select document_id, 'model_version', model_version
        from details
        where model_version is not null
    ),

    sizes as (
        select slice_name, count(distinct slice_value) as value_count, count(*) as filled_count
        from cells
        group by slice_name
    ),

    -- A file name or a remark singles documents out, and groups none. A rare flag does group them.
    slices as (
        select slice_name
        from sizes
        cross join (select count(*) as document_count from labelled) as everything
        where value_count <= 0.8 * case when value_count > 20 then filled_count else document_count end
    )

select document_id, slice_name, slice_value
from labelled
cross join slices
left join cells using (document_id, slice_name)
