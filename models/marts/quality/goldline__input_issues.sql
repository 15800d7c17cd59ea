with
    issues as (
        {%- for topic in ["label", "extraction", "id", "offset", "alias", "setup", "comparison"] %}
            {{ "union all" if not loop.first }} select * from {{ ref("int_goldline__" ~ topic ~ "_issues") }}
        {%- endfor %}
    )

select
    issue_type, table_name, run_id, customer_id, doc_class, field_name, severity, row_count, example, message
from issues
left join {{ ref("goldline_issue_types") }} as issue_types using (issue_type)
