with
    issues as (
        select *
        from {{ ref("int_goldline__label_issues") }}
        union all
        select *
        from {{ ref("int_goldline__extraction_issues") }}
        union all
        select *
        from {{ ref("int_goldline__id_issues") }}
        union all
        select *
        from {{ ref("int_goldline__setup_issues") }}
        union all
        select *
        from {{ ref("int_goldline__comparison_issues") }}
    )

select
    issue_type, table_name, run_id, customer_id, doc_class, field_name, severity, row_count, example, message
from issues
left join {{ ref("goldline_issue_types") }} as issue_types using (issue_type)
