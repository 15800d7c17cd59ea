{{ config(meta={"empty_without": ["int_goldline__runs having count(*) > 1"]}) }}

{%- set label = "document_id, field_name, item_id, listed_value" %}
with
    -- A missed value suggests nothing: runs miss the same hard values. Nor does one that cannot be read.
    votes as (
        select
            trial_key,
            document_id,
            field_name,
            is_list,
            coalesce(case when is_item_column then expected_item_id end, '') as item_id,
            coalesce(case when is_list then expected_value end, '') as listed_value,
            case when not is_labelled_absent then expected_value end as expected_value,
            extracted_value,
            extracted_parsed,
            error_kind is null as is_for_label
        from {{ ref("int_goldline__verdicts") }} as verdicts
        inner join {{ ref("int_goldline__runs") }} as runs on verdicts.trial_key = runs.run_key
        inner join {{ ref("int_goldline__documents") }} as documents using (document_key)
        inner join {{ ref("int_goldline__fields") }} as fields using (field_key)
        where
            field_type <> 'entity'
            and not (is_list and outcome = 'spurious')
            and coalesce(error_kind, '')
            not in ('not_extracted', 'extra_value', 'unparseable', 'ambiguous_date', 'outside_taxonomy')
    ),

    suggestions as (
        select
            {{ label }},
            bool_or(is_list) as is_list,
            min(expected_value) as expected_value,
            min(extracted_value) as suggested_value,
            count(distinct trial_key) as run_count
        from votes
        where not is_for_label
        group by {{ label }}, extracted_parsed
        having count(distinct trial_key) > 1
    ),

    support as (
        select {{ label }}, count(distinct trial_key) as supporting_run_count
        from votes
        semi join suggestions using ({{ label }})
        where is_for_label
        group by {{ label }}
    ),

    contests as (
        select
            suggestions.*,
            coalesce(supporting_run_count, 0) as supporting_run_count,
            count(*) over (partition by {{ label }} order by run_count desc) as place
        from suggestions
        left join support using ({{ label }})
    )

select
    document_id,
    field_name,
    nullif(item_id, '') as item_id,
    is_list,
    expected_value,
    suggested_value,
    run_count,
    supporting_run_count
from contests
where place = 1 and run_count > supporting_run_count
