"""Plain dbt in a copy of the project. Each start costs seconds, so the tests share their builds."""

import json
import re
import subprocess
import sys

import duckdb
import pytest

from goldline.engine.project import compiled_project
from goldline.sql import fetch_rows
from support import assert_same_marts, copy_project, dbt, published, row, score_folder, write_tables

pytestmark = pytest.mark.xdist_group("dbt")
MEMORY = ["sla_history", "audit_samples", "frozen_eval_sets"]


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = copy_project(tmp_path_factory.mktemp("clone"))
    result = dbt(folder, "build", "--warn-error", TZ="Pacific/Kiritimati")
    assert result.returncode == 0, result.stdout
    assert re.search(r"Goldline alert: \w+ sla_breach: .* below the promised", result.stdout)
    return folder


def built_at(project):
    return published(project / "out/example", "from publication")[0]["built_at"]


def test_score_agrees_with_a_bare_dbt_build(project, demo):
    marts = compiled_project().marts
    tables = {file.stem: file for file in (demo / "inputs").glob("*.csv")}
    settings = dict(duckdb.sql(f"from '{tables.pop('settings')}'").fetchall())
    scores = score_folder(demo / "inputs", settings=settings)
    # The large marts are compared by a checksum, and the rest row by row.
    large = ["field_verdicts", "failures", "frozen_eval_sets"]
    for name in large:
        query = f"select count(*) as rows, sum(hash({name}))::varchar as sum from {name}"
        assert scores.sql(query).to_pylist() == published(project / "out/example", query), name
    assert_same_marts(
        lambda name: scores[name].to_pylist(),
        lambda name: published(project / "out/example", f"from {name} order by {marts[name].key}"),
        marts.keys() - large,
    )


def test_every_analysis_runs_and_finds_rows(project):
    assert dbt(project, "compile", "--select", "resource_type:analysis").returncode == 0
    queries = {
        path.stem: path.read_text()
        for path in project.glob("target/compiled/goldline/analyses/*.sql")
    }
    assert len(queries) == 10
    with duckdb.connect(project / "target/example.duckdb", read_only=True) as connection:
        results = {name: fetch_rows(connection, query) for name, query in queries.items()}
    assert all(results.values())
    for line in results["goldline_looser_tolerance"]:
        [near] = published(
            project / "out/example",
            f"""select count(*) as rows from field_verdicts
            where run_id = 'production' and label_basis = 'audited'
                and (doc_class, field_name) = ('{line["doc_class"]}', '{line["field_name"]}')
                and outcome = 'wrong' and try_cast(split_part(reason, ' ', 1) as int) <= {line["days"]}""",
        )
        assert line["would_be_correct_count"] == near["rows"]


def test_a_killed_build_leaves_the_marts_and_a_reader_never_blocks_the_next(project):
    out, before = project / "out/example", built_at(project)
    remembered = {table: published(out, f"from {table} order by all") for table in MEMORY}
    command = [sys.executable, "-u", "-c", "from dbt.cli.main import cli; cli()", "build"]
    with subprocess.Popen(command, cwd=project, stdout=subprocess.PIPE, text=True) as build:
        next(line for line in build.stdout if "START" in line and "class_accuracy" in line)
        build.kill()
    assert built_at(project) == before

    with duckdb.connect(out / "marts.duckdb", read_only=True) as reader:
        counted = reader.sql("select count(*) from field_verdicts").fetchall()
        variables = "{as_of_date: '2026-06-29', goldline_publish_parquet: true}"
        result = dbt(project, "build", "--full-refresh", "--vars", variables)
        assert result.returncode == 0, result.stdout
        assert reader.sql("select count(*) from field_verdicts").fetchall() == counted
        assert reader.sql("select built_at from publication").fetchall() == [(before,)]
    assert built_at(project) > before
    for table, rows in remembered.items():
        kept = {tuple(r.values()) for r in published(out, f"from {table}")}
        assert kept >= {tuple(r.values()) for r in rows}, table
    assert (
        duckdb.sql(f"select count(*) from '{out}/parquet/field_verdicts.parquet'").fetchall()
        == counted
    )


def test_a_partial_selection_publishes_nothing(project):
    before = built_at(project)
    result = dbt(project, "build", "--select", "goldline__alerts+")
    assert result.returncode == 0 and "only a whole" in result.stdout
    assert built_at(project) == before


@pytest.mark.parametrize(
    ("candidate", "code"), [("good_candidate", 0), ("bad_candidate", 1), ("typo", 1)]
)
def test_the_gate_as_a_dbt_test(project, candidate, code):
    variables = json.dumps({"goldline_gate_candidate": candidate})
    result = dbt(
        project,
        "build",
        "--select",
        "1+goldline_gate",
        "--indirect-selection",
        "empty",
        "--vars",
        variables,
    )
    assert result.returncode == code and "test goldline_gate" in result.stdout, result.stdout


def test_dbt_builds_what_the_command_loaded_under_the_seeded_contract(tmp_path, cli):
    project, out = copy_project(tmp_path / "clone"), tmp_path / "out"
    batch = write_tables(
        tmp_path / "in", labels=[row("d", "n", "100")], extractions=[row("d", "n", "101")]
    )
    cli("load", batch, "--out", out)
    cli("build", "--out", out, "--as-of", "2025-01-01")
    seed = project / "seeds/contract/goldline_field_specs.csv"
    header = seed.read_text()

    seed.write_text(header + "n,number,,,within_percent,,,,,,,,\n")
    result = dbt(project, "build", "--target", "warehouse", "--fail-fast", GOLDLINE_OUT=str(out))
    assert (
        result.returncode
        and "field_specs row 1 (n): the rule within_percent needs" in result.stdout
    )
    assert published(out, "select accuracy from class_accuracy") == [{"accuracy": 0}]

    seed.write_text(header + "n,number,,,within_percent,1,,,,,,,\n")
    result = dbt(project, "build", "--target", "warehouse", GOLDLINE_OUT=str(out))
    assert result.returncode == 0, result.stdout
    assert published(out, "select accuracy from class_accuracy") == [{"accuracy": 1}]
    assert len(published(out, "from sla_history")) == 2
