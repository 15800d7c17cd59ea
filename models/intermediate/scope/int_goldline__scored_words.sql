-- The word lists of every scored field: today's, and a copy for each profile of a frozen eval set.
-- A set of format 1 kept no words, and reads with today's.
{%- set frozen, words = ref("int_goldline__frozen_records"), ref("int_goldline__words") %}
with
    profiles as (select distinct eval_set, profile_key from {{ frozen }} where record_type = 'document'),

    frozen_words as (
        select eval_set, group_name as word_list, value as word, parsed_value as meaning
        from {{ frozen }}
        where record_type = 'word'
    )

select word_set, word_list, word, meaning
from {{ words }}

union all

select profile_key, word_list, word, meaning
from profiles
inner join frozen_words using (eval_set)

union all

select profile_key, word_list, word, meaning
from profiles
anti join frozen_words using (eval_set)
cross join {{ words }} as words
