{%- set currencies = ref("goldline_currencies") %}
with
    words as (
        -- dbt may load the word "null" as NULL.
        select 'absent' as word_list, coalesce(lower(word), 'null') as word, cast(null as string) as meaning
        from {{ ref("goldline_null_words") }}
        union all
        select 'unreadable', lower(word), null
        from {{ ref("goldline_unreadable_words") }}
        union all
        select
            case when word_kind in ('month', 'era') then word_kind else 'date_word' end,
            word,
            case when word_kind = 'era' then era_offset else month_number end
        from {{ ref("goldline_date_words") }}
        union all
        select 'boolean', word, meaning
        from {{ ref("goldline_boolean_words") }}
        union all
        select 'scale', word, power_of_ten
        from {{ ref("goldline_scale_words") }}
        union all
        select 'currency', lower(symbol), currency_code
        from {{ currencies }}
        union all
        select 'currency', lower(currency_code), currency_code
        from {{ currencies }}
        union all
        select 'english_scale', word, power_of_ten
        from {{ ref("goldline_english_scale_words") }}
        union all
        -- A percentage matches a bare number, as an amount of money does.
        select case when unit = '%' then 'currency' else 'unit' end, word, unit
        from {{ ref("goldline_units") }}
    )

select distinct '' as word_set, word_list, word, nullif(meaning, '') as meaning
from words
where word <> ''

union all

select eval_set, group_name, value, parsed_value
from {{ ref("stg_goldline__frozen_eval_sets") }}
where is_in_force and record_type = 'word'

union all

-- A set that was frozen with no boolean words keeps those that were built in then.
select eval_set, 'boolean', word, meaning
from
    (
        select eval_set
        from {{ ref("stg_goldline__frozen_eval_sets") }}
        where is_in_force and record_type = 'word'
        group by eval_set
        having count(*) filter (where group_name = 'boolean') = 0
    ) as older_sets
cross join {{ ref("goldline_boolean_words") }} as booleans
where word in ('true', 'yes', 'y', '1', '1.0', 'false', 'no', 'n', '0', '0.0')
