{{ config(materialized="ephemeral") }}

-- Lists and entities that match by equality, with no search: the nth copy of a value pairs with
-- its nth copy on the other side.
{%- set list_values = "(" ~ goldline.equality_values() ~ ")" %}
{%- set identity = goldline.value_identity() %}
{%- set copies = ["trial_key"] + identity %}
with
    -- Only values that occur more than once need the sort.
    repeated as ({{ goldline.suspect_hashes(goldline.quick_hash(copies), list_values ~ " as list_values") }}),

    numbered as (
        select *, cast(1 as bigint) as copy_number
        from {{ list_values }} as list_values
        anti join repeated on {{ goldline.quick_hash(copies) }} = repeated.suspect_hash
        union all
        select
            *,
            row_number() over (
                partition by {{ copies | join(", ") }} order by {{ goldline.most_confident_first() }}
            )
        from {{ list_values }} as list_values
        semi join repeated on {{ goldline.quick_hash(copies) }} = repeated.suspect_hash
    ),

    expected as (select * from numbered where trial_key = 0),

    offered as (select * from numbered where trial_key <> 0)

select
    offered.trial_key,
    offered.truth_key as document_key,
    offered.field_key,
    {{ goldline.verdict_columns("expected.", "offered.", "true") }}
from offered
left join
    expected on offered.copy_number = expected.copy_number
    {%- for column in identity %} and offered.{{ column }} = expected.{{ column }} {%- endfor %}

union all

select scope.run_key, expected.truth_key, expected.field_key, {{ goldline.verdict_columns("expected.") }}
from expected
inner join {{ ref("int_goldline__scope") }} as scope on expected.truth_key = scope.document_key
anti join
    offered on scope.run_key = offered.trial_key and offered.copy_number = expected.copy_number
    {%- for column in identity %} and offered.{{ column }} = expected.{{ column }} {%- endfor %}
