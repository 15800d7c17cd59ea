-- The fields whose labels need resolving: those of documents read more than once, and repeats of a
-- single-valued field.
{%- set label_rows = ref("int_goldline__label_rows") %}
with
    suspects as (
        select document_key
        from {{ label_rows }}
        where not is_list
        group by document_key
        having count(*) > {{ goldline.least_field_count() }}
    )

select document_key, group_key
from {{ label_rows }}
where is_reread
union
select document_key, group_key
from {{ label_rows }} as labels
semi join suspects using (document_key)
where not is_list
group by document_key, group_key
having count(*) > 1
