"""`goldline gate`: two runs on the same documents, and an exit code."""

import json
from argparse import Namespace
from typing import Any

from goldline.cli.session import existing_warehouse, read_folder, start_build
from goldline.cli.summary import issue_text
from goldline.cli.terminal import plain, run_with_progress
from goldline.engine.build import Build
from goldline.errors import InputError
from goldline.report.render import render, write
from goldline.sql import fetch_rows, literal
from goldline.storage.warehouse import Warehouse

EXIT_CODES = {"passed": 0, "regressed": 1, "inconclusive": 3, "nothing_to_compare": 3}
MARTS = [
    "gate_results",
    "gate_checks",
    "run_comparisons",
    "run_field_comparisons",
    "value_changes",
    "input_issues",
]
WARNINGS = """issue_type similar to '(eval_set|run).*' or issue_type in (
    'field_not_in_contract', 'missing_document_id', 'missing_field_name', 'unreadable_processed_at',
    'unreadable_revision')"""


def gate(options: Namespace) -> int:
    markdown_path, json_path = options.out / "gate.md", options.out / "gate.json"
    if options.out.is_dir():  # so that a failed gate cannot leave an earlier pass to be posted
        markdown_path.unlink(missing_ok=True)
        json_path.unlink(missing_ok=True)
    if options.candidate == options.against:
        raise InputError("--candidate and --against name the same run. Give two different runs.")
    with start_build(options, least_effect=options.least_effect) as build:
        existing = existing_warehouse(build, options)
        queries = read_folder(build, options, "labels", "extractions")
        warehouse = existing or Warehouse(build, options.out)
        build.land_all(_narrowed(build, queries, options))
        names = ["int_goldline__id_checks", *(build.project.marts[mart].name for mart in MARTS)]
        run_with_progress(build, build.with_tests(names))
        outcome = _outcome(build)
        warehouse.remember()
    markdown, as_json = render("gate.md", **outcome), json.dumps(outcome, indent=2, default=str)
    write(markdown_path, markdown)
    write(json_path, as_json + "\n")
    print(as_json if options.json else "\n".join(map(plain, markdown.split("\n"))))
    return int(outcome["exit_code"])


def _narrowed(build: Build, queries: dict[str, str], options: Namespace) -> dict[str, str]:
    """The inputs with just the two runs, both on the chosen documents."""

    def names(column: str, *sources: str | None) -> set[str]:
        found = (
            name
            for source in filter(None, sources)
            for (name,) in build.connection.sql(
                f"select distinct {column} from ({source})"
            ).fetchall()
        )
        return set(filter(None, found))

    has_run_ids = "run_id" in build.connection.sql(queries["extractions"]).columns
    run_id = (
        f"coalesce(nullif(trim({'run_id' if has_run_ids else 'null'}::varchar), ''), 'production')"
    )
    runs = names(run_id, queries["extractions"]) | names(
        "trim(run_id::varchar)", queries.get("runs")
    )
    for run in (options.candidate, options.against):
        if run not in runs:
            raise InputError(f'There is no run "{run}". The runs are: {", ".join(sorted(runs))}.')

    eval_set = "trim(eval_set::varchar)"
    sets = names(eval_set, queries.get("eval_sets"), queries.get("frozen_eval_sets"))
    stored = build.remembered.get("goldline__frozen_eval_sets")
    known = sets | names(eval_set, stored and f"from {stored}")
    if options.eval_set and options.eval_set not in known:
        listed = ", ".join(sorted(known)) or "none"
        raise InputError(f'There is no eval set "{options.eval_set}". The sets are: {listed}.')
    chosen = options.eval_set or (min(sets) if len(sets) == 1 else None)

    candidate, against = literal(options.candidate), literal(options.against)
    on_set = f"{literal(chosen) if chosen else 'null'}::varchar"
    narrowed = queries | {
        "extractions": f"""from ({queries["extractions"]})
            where {run_id} in ({candidate}, {against})""",
        "runs": f"""from (values ({candidate}, {on_set}, {against}), ({against}, {on_set}, null))
            as runs(run_id, eval_set, compare_to)""",
    }
    if not chosen:
        # On all documents, production must not leave out the members of eval sets.
        build.remembered.pop("goldline__frozen_eval_sets", None)
        narrowed.pop("frozen_eval_sets", None)
        narrowed.pop("eval_sets", None)
    return narrowed


def _outcome(build: Build) -> dict[str, Any]:
    [result] = build.rows("gate_results")
    classes = build.rows(
        "run_comparisons",
        "where label_basis = 'audited' order by verdict <> 'regressed', doc_class",
    )
    fields = fetch_rows(
        build.connection,
        f"""
        select * from {build.relation("run_field_comparisons")}
        join (
            select label_basis, doc_class, field_name,
                count(case when change = 'broke' then 1 end) as broke_count,
                count(case when change = 'fixed' then 1 end) as fixed_count
            from {build.relation("value_changes")} group by all
        ) using (label_basis, doc_class, field_name)
        where label_basis = 'audited' and (delta < 0 or broke_count > fixed_count)
        order by broke_count - fixed_count desc, field_name""",
    )
    for row in classes:
        row["worse_fields"] = [field for field in fields if field["doc_class"] == row["doc_class"]]
    regressions = build.rows(
        "gate_checks",
        """where verdict = 'regressed'
        order by customer_id is not null, field_name is not null, delta, customer_id, doc_class,
            field_name""",
    )
    small_customers = fetch_rows(
        build.connection,
        f"""
        select customer_id from {build.relation("gate_checks")}
        where customer_id is not null and field_name is null
        group by customer_id having bool_and(verdict = 'inconclusive') order by customer_id""",
    )
    versions = build.rows("eval_set_summary", "where eval_set = $1", result["eval_set"])
    issues = build.rows(
        "input_issues",
        f"where ({WARNINGS}) and coalesce(run_id, $1) in ($1, $2) order by severity, issue_type",
        result["run_id"],
        result["compare_to"],
    )
    return result | {
        "exit_code": EXIT_CODES[result["result"]],
        "fingerprint": versions[0]["fingerprint"] if versions else None,
        "data_note": build.rows("stg_goldline__settings")[0]["data_note"],
        "classes": classes,
        "regressions": regressions,
        "optional_regressions": [
            row for row in fields if row["verdict"] == "regressed" and not row["is_required"]
        ],
        "small_customers": [row["customer_id"] for row in small_customers],
        "warnings": [issue_text(issue) for issue in issues],
    }
