{%- set labels = (
    "(select * from "
    ~ ref("int_goldline__label_rows")
    ~ " where frozen_alternative_number is null) as labels"
) %}
with
    unreadable_words as (
        select word from {{ ref("int_goldline__words") }} where word_list = 'unreadable' and word_set = ''
    )

select document_key, group_key
from {{ labels }}
semi join
    (select * from {{ ref("int_goldline__labelled_documents") }} where is_reread) as documents using (
        document_key
    )

union

select document_key, group_key
from {{ labels }}
where given_is_unreadable

union

-- Far cheaper than normalizing every label, which is left to the next model.
select document_key, group_key
from
    (
        select document_key, group_key, lower(value) as text
        from {{ labels }}
        where {{ goldline.could_be_word("value", "unreadable_words") }}
    ) as texts
inner join unreadable_words on instr(text, split_part(word, ' ', 1)) > 0

union

{{
    goldline.repeated_fields(
        "(select * from " ~ labels ~ " where not is_list)", "document_key", "group_key"
    )
}}
