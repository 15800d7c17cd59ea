"""The team's view of a build: every customer and run, with document values."""

from pathlib import Path

from goldline.report.render import published, render

MOST_ROWS = 200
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
    "classes": f"from class_accuracy order by {SLICE}",
    "fields": f"from field_accuracy where fp + fn > 0 order by accuracy, {SLICE}, field_name",
    "comparisons": "from run_comparisons order by run_id, compare_to, label_basis, doc_class",
    "rules": """from rule_metrics
        where run_id in (select run_id from rule_metrics where matches > 0)
        order by run_id, label_basis, f1_change_without desc, rule_id""",
    # The first few of each field's errors, so that one bad field does not crowd out the rest.
    "errors": """
        select unnest(example), error_count from (
            select unnest(examples) as example, generate_subscripts(examples, 1) as place,
                error_count
            from (
                select count(*) as error_count, min_by(
                    {run_id: run_id, doc_class: doc_class, document_id: document_id,
                        field_name: field_name, expected_value: expected_value,
                        extracted_value: extracted_value, outcome: outcome, reason: reason,
                        message: message},
                    document_id, 20) as examples
                from field_verdicts where error_kind is not null
                group by run_id, doc_class, field_name))
        order by place, error_count desc, example""",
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


def internal_report(out: Path) -> str:
    with published(out) as query:
        [publication] = query("from publication")
        # Marts that an earlier release published do not say what would clear an error.
        is_older = not query("from (describe field_verdicts) where column_name = 'cleared_by'")
        sections = {
            name: [] if is_older and name == "clearable" else query(f"{sql} limit {MOST_ROWS}")
            for name, sql in SECTIONS.items()
        }
    sections["errors"].sort(key=lambda row: (-row["error_count"], row["run_id"], row["field_name"]))
    return render("internal.html", publication=publication, most_rows=MOST_ROWS, **sections)
