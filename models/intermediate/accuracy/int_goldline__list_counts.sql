-- The outcomes of each trial in each list field of a document. Only runs have missed values.
-- Under equality the nth copy of a value pairs with its nth copy, so counting needs no pairing.
{%- set identity = goldline.value_identity() | join(", ") %}
{%- set list_values = "(" ~ goldline.equality_values() ~ ") as list_values" %}
with
    run_values as (
        select trial_key, {{ identity }}, false as is_expected
        from {{ list_values }}
        where side = 'run'
        union all
        select scope.run_key, {{ identity }}, true
        from {{ list_values }}
        inner join {{ ref("int_goldline__scope") }} as scope on list_values.truth_key = scope.document_key
        where side = 'expected'
    ),

    tried_copies as (
        select trial_key, {{ identity }}, count(*) as offered_count
        from {{ list_values }}
        where side not in ('expected', 'run')
        group by trial_key, {{ identity }}
    ),

    expected_copies as (
        select {{ identity }}, count(*) as expected_count
        from {{ list_values }}
        semi join tried_copies using (truth_key)
        where side = 'expected'
        group by {{ identity }}
    ),

    copies as (
        select
            trial_key,
            truth_key,
            field_key,
            count(case when is_expected then 1 end) as expected_count,
            count(*) - count(case when is_expected then 1 end) as offered_count
        from run_values
        group by trial_key, {{ identity }}
        union all
        select
            trial_key, truth_key, field_key, least(coalesce(expected_count, 0), offered_count), offered_count
        from tried_copies
        left join expected_copies using ({{ identity }})
    )

select
    trial_key,
    truth_key as document_key,
    field_key,
    cast(sum(least(expected_count, offered_count)) as int) as correct_count,
    0 as wrong_count,
    cast(sum(greatest(expected_count - offered_count, 0)) as int) as missed_count,
    cast(sum(greatest(offered_count - expected_count, 0)) as int) as spurious_count
from copies
group by trial_key, truth_key, field_key

union all

select
    trial_key,
    document_key,
    field_key
    {%- for outcome in ["correct", "wrong", "missed", "spurious"] %}
        , cast(count(case when outcome = '{{ outcome }}' then 1 end) as int)
    {%- endfor %}
from {{ ref("int_goldline__item_verdicts") }}
group by trial_key, document_key, field_key
