"""A warehouse that the last release of format 1 loaded and built, opened by today's code."""

import os
import shutil
import subprocess
import sys

import duckdb
import pytest

from goldline.sql import fetch_rows
from support import ROOT, copy_project, dbt, published, row, spec, write_tables

pytestmark = pytest.mark.xdist_group("upgrade")
RELEASE = "51d05d1"
DAY = "2025-03-03"
NAMES = [f"d{number}" for number in range(10)]
MEMORY = [f"main_goldline.{name}" for name in ("audit_samples", "frozen_eval_sets", "sla_history")]
BATCHES = {
    "first": {
        "documents": [{"document_id": name, "customer_id": "north", "processed_at": "2025-03-01"} for name in NAMES],
        "labels": [row(name, "a", "x") for name in NAMES],
        "extractions": [row(name, "a", "y" if name == "d0" else "x") for name in NAMES],
        "eval_sets": [{"eval_set": "v1", "document_id": name} for name in NAMES[:4]],
        "field_specs": [spec("a")],
        "sla_targets": [{"threshold": 0.95, "min_documents": 5}],
    },
    "revised": {"labels": [row("d1", "a", "z")], "extractions": [row("d0", "a", "x")]},
    "withdrawn": {"labels": [row("d2", "a", "z")]},
}  # fmt: skip


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    """A folder with each batch, and the `out` that the release made of them."""
    folder = tmp_path_factory.mktemp("released")
    archive = subprocess.run(["git", "archive", RELEASE], cwd=ROOT, capture_output=True)
    if archive.returncode:
        pytest.skip(f"this copy of the repository lacks the commit {RELEASE}")
    subprocess.run(["tar", "-x"], input=archive.stdout, cwd=folder, check=True)
    commands = [["load", write_tables(folder / name, **BATCHES[name]).name] for name in BATCHES]
    commands += [["withdraw", "3"], ["build", "--as-of", DAY]]
    script = f"from goldline.cli.main import main; assert not any(map(main, {commands}))"
    environment = os.environ | {"PYTHONPATH": str(folder / "python")}
    subprocess.run([sys.executable, "-c", script], cwd=folder, env=environment, check=True)
    assert version(folder / "out") == 1
    return folder


@pytest.fixture
def out(released, tmp_path):
    return shutil.copytree(released / "out", tmp_path / "out")


def stored(out, query):
    with duckdb.connect(out / "warehouse.duckdb") as connection:
        return fetch_rows(connection, query)


def version(out):
    return stored(out, "from goldline_store.format")[0]["format_version"]


def assert_upgraded(released, out):
    assert version(out) == 2
    landed = [f"landed.{table}" for table in BATCHES["first"]]
    for table in landed + MEMORY:
        before = stored(released / "out", f"from {table} order by all")
        # A build may add reports, and must leave the earlier ones as they were.
        earlier = "where report_number = 1" if table.endswith("history") else ""
        query = f"select {', '.join(before[0])} from {table} {earlier} order by all"
        assert stored(out, query) == before, table
    # d0 answers for its first delivery, d1's label was revised, and d2's revision was withdrawn.
    wrong = published(out, "from field_verdicts where outcome <> 'correct' order by document_id")
    assert [verdict["document_id"] for verdict in wrong] == ["d0", "d1"]
    assert published(out, "select value from sla_status") == [{"value": pytest.approx(0.8)}]


def test_the_command_upgrades_and_knows_old_batches_again(released, out, cli, tmp_path):
    for number, name in enumerate(["first", "revised"], 1):
        assert f"already there, as load {number}" in cli("load", released / name, "--out", out).out
    # Rows that come again in another batch are no new revision.
    cli("load", write_tables(tmp_path / "in", labels=[row("d3", "a", "x")]), "--out", out)
    cli("build", "--out", out, "--as-of", DAY)
    assert_upgraded(released, out)


def test_dbt_upgrades(released, out, tmp_path):
    arguments = ["build", "--target", "warehouse", "--vars", f"{{as_of_date: '{DAY}'}}"]
    result = dbt(copy_project(tmp_path / "clone"), *arguments, GOLDLINE_OUT=str(out))
    assert result.returncode == 0, result.stdout
    assert_upgraded(released, out)
    assert (
        stored(out, "select last_load_id from goldline_store.builds") == [{"last_load_id": 3}] * 2
    )


def test_an_upgrade_that_fails_changes_nothing(out, cli, monkeypatch):
    def content():
        columns = "select table_name, column_name from duckdb_columns() order by all"
        tables = [f"from goldline_store.{name}" for name in ("format", "loads", "deliveries")]
        return [stored(out, query) for query in [columns, *tables]]

    before = content()
    monkeypatch.setattr("goldline.storage.formats.refresh_all", lambda *_: 1 / 0)
    assert "ZeroDivisionError" in cli("loads", "--out", out, expect=4).err
    assert content() == before


def test_a_document_that_format_1_gave_two_customers_stops_the_build(released, out, cli, tmp_path):
    batch = write_tables(tmp_path / "in", documents=[{"document_id": "d0", "customer_id": "south"}])
    environment = os.environ | {"PYTHONPATH": str(released / "python")}
    command = [sys.executable, "-m", "goldline", "load", batch, "--out", out]
    subprocess.run(command, env=environment, check=True)
    assert '"north" and "south"' in cli("build", "--out", out, expect=2).err
    assert '"south" in load 4' in cli("loads", "--out", out).err
    cli("withdraw", 4, "--out", out)
    assert stored(out, "select distinct customer_id from landed.documents") == [
        {"customer_id": "north"}
    ]


def test_a_label_that_format_1_went_back_to_stays(released, out, cli, tmp_path):
    batch = write_tables(tmp_path / "in", labels=[row("d1", "a", "x"), row("new", "a", "x")])
    environment = os.environ | {"PYTHONPATH": str(released / "python")}
    command = [sys.executable, "-m", "goldline", "load", batch, "--out", out]
    subprocess.run(command, env=environment, check=True)
    cli("loads", "--out", out)
    labels = stored(out, "from landed.labels where document_id = 'd1' order by load_id")
    assert version(out) == 2
    assert [label["value"] for label in labels] == ["x", "z", "x"]


def test_typed_cells_that_the_release_spelled_otherwise_are_known_again(released, cli, tmp_path):
    batch = write_tables(tmp_path / "in", field_specs=[spec("b", "number", decimal_mark=",")])
    line = '{"id": "d", "a": 1.0, "b": 1.234, "c": "1.50", "e": 8.459999999999999}'
    (batch / "labels.jsonl").write_text(line)
    zoned = "timestamptz '2025-03-04 00:00:00+01' as extracted_at"
    rows = f"select 'd' as id, 2.50 as a, 1.0::double as confidence, {zoned}"
    duckdb.sql(rows).write_parquet(str(batch / "extractions.parquet"))
    environment = os.environ | {"PYTHONPATH": str(released / "python"), "TZ": "Asia/Tokyo"}
    load = ["load", batch, "--out", tmp_path]
    subprocess.run([sys.executable, "-m", "goldline", *load], env=environment, check=True)
    assert "already there" in cli(*load).out
    (batch / "labels.jsonl").write_text(line.replace("1.50", "1.5"))
    assert "Load 2" in cli(*load).out
