{%- set labels = (
    "(select * from "
    ~ ref("int_goldline__label_rows")
    ~ " where frozen_alternative_number is null) as labels"
) %}
select document_key, group_key
from {{ labels }}
where is_reread or given_is_unreadable

union

-- Far cheaper than normalizing every label, which is left to the next model.
select document_key, group_key
from (select document_key, group_key, lower(value) as text from {{ labels }}) as texts
inner join {{ ref("int_goldline__words") }} as words on instr(texts.text, split_part(words.word, ' ', 1)) > 0
where words.word_list = 'unreadable' and words.word_set = ''

union

{{
    goldline.repeated_fields(
        "(select * from " ~ labels ~ " where not is_list)", "document_key", "group_key"
    )
}}
