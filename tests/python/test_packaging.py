"""Goldline installed elsewhere. These make virtual environments, so only `make test-packaging` runs them."""

import json
import os
import shutil
import subprocess
import sys

import duckdb
import pytest

from goldline.engine.project import PACKAGE, compile_into, compiled_project, read_compiled
from support import ROOT, copy_project, dbt, row, write_tables

pytestmark = pytest.mark.packaging

# DuckDB 1.2 has no wheel for a Python after 3.13.
OLD_PYTHON = os.environ.get("OLD_PYTHON", "/usr/bin/python3")
READ_EVERYTHING = """
import duckdb, json, sys, zlib
connection = duckdb.connect(sys.argv[1], read_only=True)
connection.execute("set enable_progress_bar = false")
found = {"version": duckdb.__version__}
for schema, name in connection.sql("select table_schema, table_name from information_schema.tables").fetchall():
    result = connection.execute(f'select * from "{schema}"."{name}"')
    summary = found[f"{schema}.{name}"] = {"columns": [c[0] for c in result.description], "rows": 0, "sum": 0}
    while rows := result.fetchmany(10_000):
        summary["rows"] += len(rows)
        summary["sum"] += sum(zlib.crc32(ascii(row).encode()) for row in rows)
print(json.dumps(found))
"""
OTHER_ADAPTER = """
from dataclasses import dataclass
from pathlib import Path
from dbt.adapters.base import AdapterPlugin
from dbt.adapters.duckdb import DuckDBAdapter, DuckDBConnectionManager, DuckDBCredentials

@dataclass
class Credentials(DuckDBCredentials):
    type = "other"

class Connections(DuckDBConnectionManager):
    TYPE = "other"

class Adapter(DuckDBAdapter):
    ConnectionManager = Connections

Plugin = AdapterPlugin(Adapter, Credentials, str(Path(__file__).parent))
"""


@pytest.fixture(scope="module", autouse=True)
def without_the_checkout():
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("PYTHONPATH", raising=False)
        yield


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


def install(folder, requirement, **options):
    """As the README says it: with no constraints and no flags."""
    run(sys.executable, "-m", "venv", folder)
    run(folder / "bin/pip", "install", requirement, **options)
    return folder


@pytest.fixture(scope="module")
def from_folder(repository, tmp_path_factory):
    return install(tmp_path_factory.mktemp("from_folder"), ".", cwd=repository)


@pytest.fixture(scope="module")
def from_git(repository, tmp_path_factory):
    return install(tmp_path_factory.mktemp("from_git"), f"git+file://{repository}")


@pytest.fixture(scope="module")
def old_client(tmp_path_factory):
    folder = tmp_path_factory.mktemp("old_client")
    pip = [sys.executable, "-m", "pip", "--python", OLD_PYTHON]
    run(*pip, "install", "--only-binary", ":all:", "--target", folder, "duckdb==1.2.0")
    return folder


def assert_old_client_reads(old_client, marts):
    """Every row and column of every table and view is what today's DuckDB reads."""
    old = json.loads(run(OLD_PYTHON, "-c", READ_EVERYTHING, marts, cwd=old_client))
    new = json.loads(run(sys.executable, "-c", READ_EVERYTHING, marts))
    assert (old.pop("version"), new.pop("version")) == ("1.2.0", duckdb.__version__)
    assert old == new
    assert old.keys() >= {f"main.{name}" for name in compiled_project().marts}
    assert old["main.field_verdicts"]["rows"] > 0


def test_the_package_comes_with_what_its_files_compile_to(tmp_path):
    fresh = compile_into(tmp_path)
    [shipped] = (PACKAGE / "compiled").iterdir()
    assert shipped.name == fresh.name, "Run `make compiled`."
    assert read_compiled(shipped) == read_compiled(fresh)


def test_an_edited_checkout_runs_its_own_sql(tmp_path):
    project = copy_project(tmp_path / "clone")
    (project / "models/added.sql").write_text("select {{ 6 * 7 }} as answer")
    script = "from goldline.engine.build import Build; print(Build().rows('added'))"
    options = {"cwd": project / "python", "env": os.environ | {"GOLDLINE_CACHE": "cache"}}
    assert run(sys.executable, "-c", script, **options) == "[{'answer': 42}]\n"


def test_the_command_and_the_api_work_outside_the_checkout(from_folder, old_client, tmp_path):
    def files():
        return {path: path.stat().st_mtime for path in from_folder.rglob("*") if path.is_file()}

    before = files()
    options = {"cwd": tmp_path, "env": os.environ | {"GOLDLINE_CACHE": str(tmp_path / "cache")}}
    assert "supplier_agreement" in run(from_folder / "bin/goldline", "demo", **options)
    write_tables(tmp_path / "in", labels=[row("d", "a", "x")], extractions=[row("d", "a", "X")])
    assert "100.0%" in run(from_folder / "bin/goldline", "run", "in", **options)
    script = "import goldline; print(goldline.score('in/extractions.csv', 'in/labels.csv').run_summary['total_tp'][0])"
    assert run(from_folder / "bin/python", "-c", script, **options) == "1\n"
    assert files() == before
    assert not (tmp_path / "cache").exists(), "It had to compile. Run `make compiled`."
    assert_old_client_reads(old_client, tmp_path / "goldline-demo/marts.duckdb")


def test_an_old_client_reads_what_dbt_publishes(from_git, old_client, tmp_path):
    project = copy_project(tmp_path / "clone")
    result = dbt(project, "build", python=from_git / "bin/python")
    assert result.returncode == 0, result.stdout
    assert_old_client_reads(old_client, project / "out/example/marts.duckdb")


def test_an_adapter_with_no_dialect_gets_one_error(tmp_path):
    project, adapter = copy_project(tmp_path / "clone"), tmp_path / "dbt/adapters/other"
    adapter.mkdir(parents=True)
    (adapter / "__init__.py").write_text(OTHER_ADAPTER)
    (adapter / "__version__.py").write_text("version = '1.11.0'")
    (adapter / "dbt_project.yml").write_text("{name: dbt_other, config-version: 2}")
    (project / "profiles.yml").write_text("goldline: {target: t, outputs: {t: {type: other}}}")
    result = dbt(project, "build", PYTHONPATH=str(tmp_path))
    assert result.returncode == 2
    assert result.stdout.count("no SQL dialect for the adapter 'other'") == 1, result.stdout


def test_a_consumer_project_builds(from_git, repository, tmp_path):
    project = shutil.copytree(ROOT / "examples/consumer", tmp_path / "consumer")
    for command in ("deps", "build"):
        result = dbt(
            project, command, python=from_git / "bin/python", GOLDLINE_GIT=f"file://{repository}"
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
