"""Goldline through each interface. As in peers.py, each function returns the work that is timed."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import duckdb
import pyarrow.parquet as pq

import goldline
from goldline.engine.project import ROOT

TOTALS = "select sum(tp)::bigint, sum(fp)::bigint, sum(fn)::bigint from class_accuracy"


def _call(*command, **options) -> None:
    result = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    if result.returncode:
        raise RuntimeError(result.stdout + result.stderr)


def command(*arguments, memory_limit: str = ""):
    def work():
        with tempfile.TemporaryDirectory() as out:
            environment = os.environ | {"GOLDLINE_MEMORY_LIMIT": memory_limit}
            _call(sys.executable, "-m", "goldline", *arguments, "--out", out, env=environment)
            if arguments[0] == "run":
                with duckdb.connect(f"{out}/marts.duckdb", read_only=True) as marts:
                    return marts.sql(TOTALS).fetchall()[0]

    return work


def report(folder: Path):
    goldline_command, out = (sys.executable, "-m", "goldline"), folder.with_suffix(".out")
    _call(*goldline_command, "run", folder, "--out", out)
    return lambda: _call(
        *goldline_command, "report", out, "--customer", "0", "--output", out / "0.html"
    )


def score(folder: Path, from_arrow: bool = False):
    tables = [folder / f"{name}.parquet" for name in ("extractions", "labels")]
    if from_arrow:
        tables = list(map(pq.read_table, tables))

    def work():
        with goldline.score(*tables, folder / "field_specs.csv") as scores:
            scores["field_accuracy"]
            return tuple(scores.sql(TOTALS).to_pylist()[0].values())

    return work


def warm_score(folder: Path):
    work = score(folder)
    work()
    return work


def rule_metrics(folder: Path):
    def work():
        with goldline.score(**{file.stem: file for file in folder.iterdir()}) as scores:
            query = (
                "select sum(true_positives)::bigint, sum(false_positives)::bigint from rule_metrics"
            )
            return tuple(scores.sql(query).to_pylist()[0].values())

    return work


def evaluate_dataset(folder: Path):
    from peers import rulechef_problem

    problem = rulechef_problem(folder)

    def work():
        result = goldline.evaluate_dataset(*problem)
        return result.total_tp, result.total_fp, result.total_fn

    return work


def dbt(folder: Path, *arguments: str):
    """A second invocation in a copy of the project, as a scheduler makes each night."""
    if not folder.exists():
        shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(".*", "out", "target", "logs"))

    def work():
        _call(sys.executable, "-c", "from dbt.cli.main import cli; cli()", *arguments, cwd=folder)

    work()
    return work


def one_model_dbt_run(folder: Path):
    (folder / "models").mkdir(parents=True, exist_ok=True)
    (folder / "models/one.sql").write_text("select 1 as one")
    (folder / "dbt_project.yml").write_text(
        "{name: one, profile: one, flags: {send_anonymous_usage_stats: false}}"
    )
    (folder / "profiles.yml").write_text(
        "one: {target: one, outputs: {one: {type: duckdb, path: one.duckdb}}}"
    )
    return dbt(folder, "run")
