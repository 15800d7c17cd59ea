"""Short ways to write inputs and read marts."""

import csv
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import duckdb
import pytest

import goldline
from goldline.sql import fetch_rows

ROOT = Path(__file__).parents[2]
PUBLIC_DATA = ROOT.parent / "shared" / "data"
needs_public_data = pytest.mark.skipif(
    not PUBLIC_DATA.is_dir(), reason="the public data sets are not in ../shared/data"
)


def row(document_id, field_name, value, **more):
    return {"document_id": document_id, "field_name": field_name, "value": value, **more}


def spec(field_name, field_type="string", match_rule=None, tolerance=None, **more):
    rule = {"match_rule": match_rule, "tolerance": tolerance}
    return {"field_name": field_name, "field_type": field_type, **rule, **more}


def entity(document_id, kind, text, start, **more):
    return row(document_id, kind, text, span_start=start, span_end=start + len(text), **more)


def items(document_id, *rows, group="items", **more):
    return [
        row(document_id, f"{group}.{column}", value, item_id=number, **more)
        for number, cells in enumerate(rows)
        for column, value in cells.items()
    ]


def rows_of(scores, mart, where="true", order="all"):
    return scores.sql(f"from {mart} where {where} order by {order}").to_pylist()


def one(scores, mart, where="true"):
    [only] = rows_of(scores, mart, where)
    return only


def pick(record, names):
    return tuple(record[name] for name in names.split())


def outcomes(scores, where="true"):
    """Each document's outcomes, sorted and joined by spaces."""
    query = f"""select document_id, string_agg(outcome, ' ' order by outcome) as found
        from field_verdicts where {where} group by 1"""
    return {found["document_id"]: found["found"] for found in scores.sql(query).to_pylist()}


def issues(scores):
    query = "select issue_type, sum(row_count)::int as rows from input_issues group by 1"
    return {issue["issue_type"]: issue["rows"] for issue in scores.sql(query).to_pylist()}


def write_tables(folder, **tables):
    folder.mkdir(parents=True, exist_ok=True)
    for name, rows in tables.items():
        with (folder / f"{name}.csv").open("w", newline="", encoding="utf-8") as file:
            writer = csv.DictWriter(file, list(dict.fromkeys(key for r in rows for key in r)))
            writer.writeheader()
            writer.writerows(rows)
    return folder


def read_table(path):
    with path.open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def published(out, query):
    with duckdb.connect() as connection:
        connection.execute(f"attach '{out}/marts.duckdb' as marts (read_only); use marts")
        return fetch_rows(connection, query)


def score_folder(folder, **options):
    return goldline.score(**{file.stem: file for file in folder.glob("*.csv")} | options)


def value_cases():
    """The cases of one label and one extraction, as input tables with a field for each."""
    cases = [
        json.loads(line)
        for path in sorted((Path(__file__).parent / "cases").glob("*.jsonl"))
        for line in path.read_text(encoding="utf-8").splitlines()
    ]
    rule = ["field_type", "match_rule", "tolerance", "date_order", "decimal_mark"]
    tables = {"labels": [], "extractions": [], "field_specs": []}
    for number, case in enumerate(cases):
        name = case["name"] = f"case {number + 1}"
        tables["labels"].append(row("cases", name, case["expected_value"]))
        tables["extractions"].append(row("cases", name, case["extracted_value"]))
        tables["field_specs"].append({"field_name": name} | {key: case.get(key) for key in rule})
    return cases, tables


def copy_project(destination):
    """The files that git would give a new clone, with edits that are not committed yet."""
    for name in ("dbt_project.yml", "profiles.yml", "pyproject.toml", "README.md"):
        destination.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, destination)
    for name in ("analyses", "macros", "models", "python", "seeds", "tests/data"):
        shutil.copytree(
            ROOT / name, destination / name, ignore=shutil.ignore_patterns("__pycache__")
        )
    return destination


def dbt(project, *arguments, python=sys.executable, **environment):
    return subprocess.run(
        [python, "-c", "from dbt.cli.main import cli; cli()", *arguments],
        cwd=project,
        env=os.environ | environment,
        capture_output=True,
        text=True,
    )


def assert_same_marts(first, second, names):
    """`first` and `second` give a mart's rows. Counts must be equal, and ratios within 1e-9."""
    clocks = {"built_at", "reported_at"}
    for name in names:
        rows, others = first(name), second(name)
        assert len(rows) == len(others), name
        for mine, theirs in zip(rows, others, strict=True):
            assert mine.keys() == theirs.keys(), name
            for column in mine.keys() - clocks if mine != theirs else ():
                wanted = mine[column]
                if isinstance(wanted, float):
                    wanted = pytest.approx(wanted, abs=1e-9, rel=1e-12)
                assert theirs[column] == wanted, (name, column, mine, theirs)
