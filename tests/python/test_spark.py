"""The same model files on a local Spark session give the same marts as on DuckDB."""

import os
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import duckdb
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from goldline.engine.project import compiled_project
from goldline.example.generate import generate
from goldline.sql import fetch_rows
from support import PUBLIC_DATA, ROOT, assert_same_marts, published, read_table, value_cases

pytestmark = [
    pytest.mark.spark,
    pytest.mark.skipif(not shutil.which("java"), reason="Spark needs Java, and there is none"),
    pytest.mark.skipif(
        not find_spec("pyspark"), reason="the spark extra is not installed; `make test-spark` does"
    ),
]


def build_on_both(tables, folder, cli):
    """A function that gives a mart's rows on Spark, once they have been found equal to DuckDB's."""
    (folder / "in").mkdir()
    for name, table in tables.items():
        pq.write_table(table, folder / f"in/{name}.parquet")
    cli("run", folder / "in", "--out", folder)
    script = ROOT / "examples/spark/build_from_parquet.py"
    result = subprocess.run(
        [sys.executable, script, "in", "marts"], cwd=folder, capture_output=True, text=True
    )
    assert result.returncode == 0, result.stdout[-5000:] + result.stderr[-2000:]
    marts = compiled_project().marts

    def on_spark(name):
        query = f"from '{folder}/marts/{name}/*.parquet' order by {marts[name].key}"
        return fetch_rows(duckdb.connect(), query)

    assert_same_marts(
        lambda name: published(folder, f"from {name} order by {marts[name].key}"), on_spark, marts
    )
    return on_spark


def test_the_example(tmp_path, cli):
    on_spark = build_on_both(generate(), tmp_path, cli)
    assert {window["status"] for window in on_spark("sla_status")} == {"green", "yellow", "red"}


def test_value_cases_entities_and_line_items(tmp_path, cli):
    cases, tables = value_cases()
    tables["field_specs"] = [spec | {"doc_class": "unclassified"} for spec in tables["field_specs"]]
    tables["settings"] = [{"name": "as_of_date", "value": "2025-03-31"}]
    tables["documents"] = [{"document_id": "cases", "processed_at": "2025-03-31T23:30:00-08:00"}]
    # The public data sets join in as classes of their own, where they are at hand.
    for name in ("wnut17", "cord_receipts") if PUBLIC_DATA.is_dir() else ():
        given = {
            table: read_table(PUBLIC_DATA / name / f"{table}.csv")
            for table in ("labels", "extractions", "field_specs")
        }
        tables["labels"] += given["labels"]
        tables["extractions"] += given["extractions"]
        tables["field_specs"] += [spec | {"doc_class": name} for spec in given["field_specs"]]
        tables["documents"] += [
            {"document_id": d, "doc_class": name}
            for d in {r["document_id"] for r in given["labels"]}
        ]
    arrow = {
        name: pa.Table.from_pylist(rows, pa.schema({key: pa.string() for r in rows for key in r}))
        for name, rows in tables.items()
    }
    verdicts = build_on_both(arrow, tmp_path, cli)("field_verdicts")
    found = {
        v["field_name"]: v["outcome"]
        for v in verdicts
        if (v["run_id"], v["document_id"]) == ("production", "cases")
    }
    assert found == {case["name"]: case["outcome"] for case in cases}


def test_workers_use_this_environment_though_it_is_not_activated(tmp_path):
    script = """
import sys
from types import SimpleNamespace
from dbt.adapters.goldlinespark.adapter import session
local = {"spark.master": "local[1]", "spark.driver.host": "127.0.0.1", "spark.ui.enabled": "false"}
spark = session(SimpleNamespace(server_side_parameters=local))
assert spark.sparkContext.parallelize([0]).map(lambda _: sys.prefix).collect() == [sys.prefix]
"""
    path = os.pathsep.join([str(Path(shutil.which("java")).parent), os.defpath])
    environment = os.environ | {"PATH": path, "SPARK_LOCAL_IP": "127.0.0.1"}
    environment.pop("PYSPARK_PYTHON", None)
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, env=environment, check=True)
