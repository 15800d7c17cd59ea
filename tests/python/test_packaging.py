"""Goldline installed elsewhere. These make virtual environments, so only `make test-packaging` runs them."""

import os
import shutil
import subprocess
import sys

import duckdb
import pytest

from support import ROOT, copy_project, dbt, row, write_tables

pytestmark = pytest.mark.packaging


def run(*command, **options):
    result = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    folder = copy_project(tmp_path_factory.mktemp("repository"))
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for command in (["init", "-b", "main"], ["add", "."], [*identity, "commit", "-m", "Copy"]):
        run("git", *command, cwd=folder)
    return folder


@pytest.fixture(scope="module", params=["wheel on dbt 1.11", "git on dbt 1.12.0"])
def environment(request, repository, tmp_path_factory):
    folder = tmp_path_factory.mktemp("environment")
    run(sys.executable, "-m", "venv", folder)
    pip = [folder / "bin/python", "-m", "pip"]
    if request.param.startswith("wheel"):
        run(*pip, "wheel", "--no-deps", "--wheel-dir", folder, repository)
        run(*pip, "install", "-c", ROOT / "constraints.txt", *folder.glob("*.whl"))
    else:
        binary = ["--only-binary", "dbt-core-experimental-parser"]
        run(*pip, "install", *binary, "dbt-core==1.12.0", f"git+file://{repository}")
    return folder


def test_the_command_and_the_api_work_outside_the_checkout(environment, tmp_path):
    def files():
        return {path: path.stat().st_mtime for path in environment.rglob("*") if path.is_file()}

    before = files()
    options = {"cwd": tmp_path, "env": os.environ | {"GOLDLINE_CACHE": str(tmp_path / "cache")}}
    assert "supplier_agreement" in run(environment / "bin/goldline", "demo", **options)
    write_tables(tmp_path / "in", labels=[row("d", "a", "x")], extractions=[row("d", "a", "X")])
    assert "100.0%" in run(environment / "bin/goldline", "run", "in", **options)
    script = "import goldline; print(goldline.score('in/extractions.csv', 'in/labels.csv').run_summary['total_tp'][0])"
    assert run(environment / "bin/python", "-c", script, **options) == "1\n"
    assert files() == before


def test_a_consumer_project_builds(environment, repository, tmp_path):
    project = shutil.copytree(ROOT / "examples/consumer", tmp_path / "consumer")
    for command in ("deps", "build"):
        result = dbt(
            project, command, python=environment / "bin/python", GOLDLINE_GIT=f"file://{repository}"
        )
        assert result.returncode == 0, result.stdout
    assert "hook" not in result.stdout and "deprecat" not in result.stdout.lower()
    with duckdb.connect(project / "consumer.duckdb") as connection:
        assert connection.sql(
            "select tp, fp, fn from analytics_goldline.class_accuracy"
        ).fetchall() == [(3, 1, 1)]
        assert connection.sql(
            "select as_of_date::varchar, status from analytics_goldline.sla_status"
        ).fetchall() == [("2025-03-31", "insufficient")]
        assert connection.sql("select outcome from analytics.alerts").fetchall() == [("correct",)]
        schemas = connection.sql(
            "select distinct schema_name from duckdb_tables() order by 1"
        ).fetchall()
    assert schemas == [("analytics",), ("analytics_goldline",), ("analytics_goldline_internal",)]
    assert not (project / "out").exists()
