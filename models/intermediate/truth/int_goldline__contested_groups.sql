-- The fields whose labels need resolving: those of documents read more than once, repeats of a
-- single-valued field, and those that may be unreadable.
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
where is_reread or given_is_unreadable
union
-- Far cheaper than normalizing every label, which is left to the next model.
select document_key, group_key
from (select document_key, group_key, lower(value) as text from {{ label_rows }}) as labels
inner join {{ ref("int_goldline__words") }} as words on instr(labels.text, split_part(words.word, ' ', 1)) > 0
where words.word_list = 'unreadable'
union
select document_key, group_key
from {{ label_rows }} as labels
semi join suspects using (document_key)
where not is_list
group by document_key, group_key
having count(*) > 1
