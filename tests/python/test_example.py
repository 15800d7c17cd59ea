import subprocess
import sys

import pytest

import goldline
from goldline.engine.project import compiled_project
from support import ROOT, published, row, write_tables


def test_every_planted_finding_shows(demo):
    out = demo / "out"
    assert {w["status"] for w in published(out, "from sla_status")} == {"green", "yellow", "red"}
    alerts = {alert["alert_type"] for alert in published(out, "from alerts")}
    assert alerts >= {"sla_breach", "accuracy_drop", "calibration_drift", "ambiguous_field"}
    gates = {gate["run_id"]: gate["result"] for gate in published(out, "from gate_results")}
    assert gates == {"good_candidate": "passed", "bad_candidate": "regressed"}
    assert "Generated" in published(out, "from publication")[0]["data_note"]


def test_the_aggregate_hides_the_weak_class(demo):
    query = """select sum(tp) / sum(tp + fp + missed_count) as accuracy from class_accuracy
        where run_id = 'production' and label_basis = 'audited'
        group by rollup (doc_class) order by doc_class nulls last"""
    *classes, total = (found["accuracy"] for found in published(demo / "out", query))
    assert classes == pytest.approx([0.98, 0.96, 0.91], abs=0.006)
    assert total > 0.95


def test_every_mart_is_filled_documented_and_finite(demo):
    project = compiled_project()
    columns = published(
        demo / "out", "from duckdb_columns() where database_name = 'marts' and schema_name = 'main'"
    )
    assert all(column["comment"] for column in columns)
    for name, mart in project.marts.items():
        types = {c["column_name"]: c["data_type"] for c in columns if c["table_name"] == name}
        assert list(types) == list(mart.column_types)
        assert mart.key and mart.description.startswith("One row per")
        odd = " or ".join(
            ["false", *(f'not isfinite("{c}")' for c in types if types[c] == "DOUBLE")]
        )
        [found] = published(
            demo / "out", f"select count(*) as rows, bool_or({odd}) as odd from {name}"
        )
        assert not found["odd"]
        # A first build has no earlier report to restate.
        assert found["rows"] or name == "sla_restatements", name
    waited_for = set(project.marts["publication"].parents)
    assert {mart.name for mart in project.marts.values()} - waited_for == {"goldline__publication"}
    assert (
        published(demo / "out", "from publication")[0]["goldline_version"] == goldline.__version__
    )


def test_example_rows_and_real_ones_never_share_a_folder(demo, cli, tmp_path):
    write_tables(tmp_path / "in", labels=[row("d", "a", "x")], extractions=[row("d", "a", "x")])
    assert "generated example" in cli("run", tmp_path / "in", "--out", demo / "out", expect=2).err
    cli("run", tmp_path / "in", "--out", tmp_path)
    assert "your own data" in cli("demo", "--out", tmp_path, expect=2).err


def test_light_commands_import_nothing_heavy():
    script = """import sys; from goldline.cli.main import main; main(["sample-size"])
sys.exit(" ".join({"duckdb", "numpy", "pyarrow", "scipy", "rich", "jinja2"} & set(sys.modules)) or 0)"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def test_the_mart_reference_is_current():
    written = subprocess.run(
        [sys.executable, ROOT / "docs/generate_marts.py"], capture_output=True, text=True
    )
    assert written.stdout == (ROOT / "docs/marts.md").read_text(), "run `make docs`"
