"""Queries that the terminal's summary and the team's report share."""

SLICE = "run_id <> 'production', run_id, label_basis, customer_id, doc_class"
RUN_FAULTS_FIRST = "issue_type not like 'run%'"
SEVERITY = "list_position(['critical', 'warning', 'info'], severity)"
# With no dates and no targets this is a one-off scoring, to which the SLA does not apply.
HAS_SLA = "(select bool_or(threshold is not null or document_count > 0) from sla_daily)"

SECTIONS = {
    "alerts": f"""from alerts where {HAS_SLA} or alert_type = 'ambiguous_field'
        order by {SEVERITY}, message""",
    "windows": f"""from sla_status where {HAS_SLA} order by
        list_position(['red', 'insufficient', 'yellow', 'green'], status), customer_id, doc_class,
        metric""",
    "clearable": """
        select * from (
            select run_id, label_basis, field_name, cleared_by, count(*) as cleared_count,
                sum(count(*)) over run as run_error_count,
                sum(count(cleared_by)) over run as run_cleared_count
            from field_verdicts where error_kind is not null
            group by run_id, label_basis, field_name, cleared_by
            window run as (partition by run_id, label_basis))
        where cleared_by is not null
        order by run_id <> 'production', run_id, label_basis, cleared_count desc, field_name,
            cleared_by""",
    "issues": f"""from input_issues
        order by {SEVERITY}, {RUN_FAULTS_FIRST}, row_count desc, issue_type, example""",
}
