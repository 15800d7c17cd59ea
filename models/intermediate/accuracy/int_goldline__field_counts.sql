-- How many documents had each mix of outcomes in a field, by day. Intervals need the mixes, and
-- most fields hold one value, so those are counted without a pass by document.
{%- set verdicts = ref("goldline__field_verdicts") %}
{%- set grain = goldline.slice() ~ ", field_name, processed_date" %}
with
    only_values as (
        select {{ grain }}, outcome, is_labelled_absent, count(*) as document_count
        from {{ verdicts }}
        where is_only_value
        group by {{ grain }}, outcome, is_labelled_absent
    ),

    several_values as (
        select {{ grain }}, {{ goldline.count_outcomes() }}
        from {{ verdicts }}
        where not is_only_value
        group by {{ grain }}, document_id
    )

select {{ grain }}, {{ goldline.count_outcomes() }}, max(document_count) as document_count
from only_values
group by {{ grain }}, outcome, is_labelled_absent

union all

select *, count(*)
from several_values
group by all
