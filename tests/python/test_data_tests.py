"""The build's own tests catch a mart that is wrong, and then nothing is published or remembered."""

from dataclasses import replace

import duckdb
import pytest

from goldline.engine import build
from goldline.engine.project import compiled_project
from support import published, row, write_tables

ROWS = [row(document, field, "x") for document in "de" for field in "ab"]
FAULTS = {
    "a repeated key": (
        "field_verdicts",
        "select * replace ('a' as field_name) from sound",
        "field_verdicts_key",
    ),
    "a blank key": (
        "failures",
        "select * replace (null::varchar as run_id) from sound",
        "failures_key",
    ),
    "a lost verdict": ("field_verdicts", "from sound where outcome <> 'wrong'", "marts_add_up"),
    "a lost label": (
        "int_goldline__verdicts",
        "select * replace (replace(outcome, 'wrong', 'spurious') as outcome) from sound",
        "every_label_is_judged",
    ),
    "a lost extraction": (
        "int_goldline__verdicts",
        "select * replace (replace(outcome, 'wrong', 'missed') as outcome) from sound",
        "every_extraction_is_judged",
    ),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_faulty_model_stops_the_publication(fault, cli, tmp_path, monkeypatch):
    model, spoiling, test = FAULTS[fault]
    folder, out = tmp_path / "in", tmp_path / "out"
    write_tables(
        folder,
        labels=ROWS,
        extractions=[*ROWS[:-1], row("e", "b", "y")],
        documents=[{"document_id": name, "processed_at": "2025-03-01"} for name in "de"],
        sla_targets=[{"threshold": 0.9}],
    )
    cli("run", folder, "--out", out, "--as-of", "2025-03-02")
    history = published(out, "from sla_history")

    project = compiled_project()
    node = project.marts.get(model) or project.nodes[model]
    spoilt = replace(node, code=f"with sound as ({node.code}\n) {spoiling}")
    faulty = replace(project, nodes=project.nodes | {node.name: spoilt})
    monkeypatch.setattr(build, "compiled_project", lambda: faulty)
    result = cli("run", folder, "--out", out, "--as-of", "2025-03-03", "--parquet", expect=4)

    assert f"goldline_{test} failed" in result.err
    assert published(out, "from sla_history") == history
    with duckdb.connect(out / "warehouse.duckdb", read_only=True) as warehouse:
        assert len(warehouse.sql("from main_goldline.sla_history").fetchall()) == len(history) == 1
    assert {path.name for path in out.iterdir()} == {
        "marts.duckdb",
        "report.html",
        "warehouse.duckdb",
    }
