"""What a build prints when it has published."""

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import Any

from goldline.cli.terminal import plain, print_table
from goldline.report.formats import count, interval, percent, words
from goldline.report.render import published
from goldline.report.sections import SECTIONS, SLICE

MOST_ROWS = 40
MOST_NOTES = 8
MOST_FIELDS = 5
# Only the best basis that there is, which is the first by name.
CLASSES = f"""
    select * from class_accuracy
    left join (
        select run_id, label_basis, customer_id, doc_class,
            list([field_name, accuracy::varchar] order by accuracy, field_name)[:2] as worst_fields
        from field_accuracy where fp + fn > 0 group by all
    ) using (run_id, label_basis, customer_id, doc_class)
    qualify label_basis = min(label_basis) over ()
    order by {SLICE}"""


def print_summary(out: Path) -> None:
    with published(out) as query:
        [publication] = query("from publication")
        classes = query(CLASSES)
        windows, alerts, issues, clearable = (
            query(SECTIONS[name]) for name in ("windows", "alerts", "issues", "clearable")
        )

    usual = {"run_id": "production", "customer_id": "default"}
    keys = [key for key in usual if any(row[key] != usual[key] for row in classes)]
    basis = classes[0]["label_basis"] if classes else "labelled"
    print()
    if publication["data_note"]:
        print(plain(publication["data_note"]), end="\n\n")
    print_table(
        _title(f"Accuracy over all {basis} documents", len(classes)),
        [
            *(key.removesuffix("_id") for key in keys),
            "class",
            "#docs",
            "#accuracy",
            "#95% interval",
            "worst fields",
        ],
        (
            [
                *(row[key] for key in [*keys, "doc_class"]),
                count(row["document_count"]),
                percent(row["accuracy"]),
                interval(row["accuracy_low"], row["accuracy_high"]),
                ", ".join(
                    f"{name} {percent(float(share))}" for name, share in row["worst_fields"] or []
                ),
            ]
            for row in classes[:MOST_ROWS]
        ),
    )
    if not classes:
        print("No document is labelled yet. audit_queue lists those that were drawn.", end="\n\n")
    if windows:
        print_table(
            _title(f"SLA as of {publication['as_of_date']}", len(windows)),
            [
                "customer",
                "class",
                "metric",
                "#docs",
                "#value",
                "#95% interval",
                "#target",
                "status",
            ],
            (
                [
                    *(row[key] for key in ("customer_id", "doc_class", "metric")),
                    count(row["document_count"]),
                    percent(row["value"], row["threshold"]),
                    interval(row["value_low"], row["value_high"], row["threshold"]),
                    percent(row["threshold"], row["threshold"]),
                    f"{row['status']} ({words(row['status_cause'])})"
                    if row["status_cause"] not in (None, "errors", "few_documents")
                    else row["status"],
                ]
                for row in windows[:MOST_ROWS]
            ),
        )
    _print_notes(
        "field_verdicts",
        list(_clearable_notes([row for row in clearable if row["label_basis"] == basis])),
    )
    suggestions = [row for row in issues if row["issue_type"] == "alias_suggested"]
    _print_notes(
        "input_issues",
        [f"suggestion: {issue_text(row)} They are {row['example']}." for row in suggestions],
    )
    _print_notes(
        "alerts",
        [f"{row['severity']}: {row['message']}" for row in alerts if row["severity"] != "info"],
    )
    _print_notes(
        "input_issues",
        [
            f"{row['severity']}: {issue_text(row)}"
            for row in issues
            if row["severity"] != "info" and row["issue_type"] != "alias_suggested"
        ],
    )


def _clearable_notes(clearable: list[dict[str, Any]]) -> Iterator[str]:
    for run_id, group in groupby(clearable, lambda row: row["run_id"]):
        rows = list(group)
        fields = ", ".join(
            f"{count(row['cleared_count'])} in {row['field_name']} ({row['cleared_by']})"
            for row in rows[:MOST_FIELDS]
        )
        rest = ", and more under cleared_by in field_verdicts" if rows[MOST_FIELDS:] else ""
        yield (
            f"{run_id}: a looser match_rule would clear {count(rows[0]['run_cleared_count'])} of "
            f"{count(rows[0]['run_error_count'])} errors: {fields}{rest}."
        )


def issue_text(issue: dict[str, object]) -> str:
    keys = ("table_name", "run_id", "customer_id", "doc_class", "field_name")
    parts = [(key, issue[key]) for key in keys if issue[key]]
    place = " / ".join(
        str(name) for key, name in parts if (key, name) != ("customer_id", "default")
    )
    return f"{place} ({issue['row_count']} rows): {issue['message']}"


def _title(title: str, row_count: int) -> str:
    return title + (f" (the first {MOST_ROWS} of {row_count})" if row_count > MOST_ROWS else "")


def _print_notes(mart: str, notes: list[str]) -> None:
    for note in notes[:MOST_NOTES]:
        print(plain(note))
    if len(notes) > MOST_NOTES:
        print(f"... and {len(notes) - MOST_NOTES} more in the mart {mart}.")
    if notes:
        print()
