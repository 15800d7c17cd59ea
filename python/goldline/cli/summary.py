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
CLASSES = f"from class_accuracy qualify label_basis = min(label_basis) over () order by {SLICE}"
# Each run beside the next on its eval set. A comparison that was asked for can face either way.
RUNS = """
    with ranked as (
        select *, lead(run_id) over (
            partition by eval_set order by accuracy desc nulls last, run_id) as next_run_id
        from run_summary where label_basis = $1),
    leads as (
        select run_id, compare_to as next_run_id, overall_verdict as verdict, overall_delta as delta
        from run_comparisons where label_basis = $1
        union
        select compare_to, run_id, overall_verdict, -overall_delta
        from run_comparisons where label_basis = $1)
    from ranked left join leads using (run_id, next_run_id)
    qualify row_number() over (partition by run_id order by verdict) = 1
    order by eval_set nulls first, accuracy desc nulls last, run_id"""
FIELDS = """
    select run_id, field_name, sum(wrong_count + missed_count + spurious_count) as error_count,
        error_count / sum(error_count) over (partition by run_id) as error_share,
        sum(correct_count) / (sum(correct_count) + error_count) as accuracy
    from field_accuracy where label_basis = $1 group by run_id, field_name
    qualify error_count > 0
        and row_number() over (partition by run_id order by error_count desc, field_name) <= $2
    order by run_id, error_count desc, field_name"""


def print_summary(out: Path) -> None:
    with published(out) as query:
        [publication] = query("from publication")
        classes = query(CLASSES)
        basis = classes[0]["label_basis"] if classes else "labelled"
        runs, fields = query(RUNS, basis), query(FIELDS, basis, MOST_FIELDS)
        windows, alerts, issues, clearable = (
            query(SECTIONS[name]) for name in ("windows", "alerts", "issues", "clearable")
        )

    usual = {"run_id": "production", "customer_id": "default"}
    keys = [key for key in usual if any(row[key] != usual[key] for row in classes)]
    print()
    if publication["data_note"]:
        print(plain(publication["data_note"]), end="\n\n")
    if runs[1:]:
        _print_runs(runs)
    print_table(
        _title(f"Accuracy over all {basis} documents", len(classes)),
        [
            *(key.removesuffix("_id") for key in keys),
            "class",
            "#docs",
            "#accuracy",
            "#95% interval",
        ],
        (
            [
                *(row[key] for key in [*keys, "doc_class"]),
                count(row["document_count"]),
                percent(row["accuracy"]),
                interval(row["accuracy_low"], row["accuracy_high"]),
            ]
            for row in classes[:MOST_ROWS]
        ),
    )
    if fields:
        _print_fields(fields, [run["run_id"] for run in runs])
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


def _print_runs(runs: list[dict[str, Any]]) -> None:
    sets = ["eval set"] if any(run["eval_set"] for run in runs) else []
    print_table(
        _title("Runs, best first", len(runs)),
        [*sets, "run", "#docs", "#accuracy", "#95% interval", "#mean by doc", "lead over the next"],
        (
            [
                *(run["eval_set"] or "" for _ in sets),
                run["run_id"],
                count(run["total_docs"]),
                percent(run["accuracy"]),
                interval(run["accuracy_low"], run["accuracy_high"]),
                percent(run["mean_document_accuracy"]),
                _lead(run),
            ]
            for run in runs[:MOST_ROWS]
        ),
    )


def _lead(run: dict[str, Any]) -> str:
    if not run["verdict"]:
        return "not compared" if run["next_run_id"] else ""
    if run["verdict"] == "inconclusive":
        return "too few documents"
    if run["verdict"] == "no_change":
        return "not proven"
    return "real" if run["delta"] > 0 else "behind on shared documents"


def _print_fields(fields: list[dict[str, Any]], ranking: list[str]) -> None:
    keys = ["run_id"] if ranking[1:] else []
    print_table(
        _title("Fields with the most errors, which `goldline errors` lists", len(fields)),
        [*("run" for _ in keys), "field", "#errors", "#share of errors", "#accuracy"],
        (
            [
                *(row[key] for key in [*keys, "field_name"]),
                count(row["error_count"]),
                percent(row["error_share"]),
                percent(row["accuracy"]),
            ]
            for row in sorted(fields, key=lambda row: ranking.index(row["run_id"]))[:MOST_ROWS]
        ),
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
