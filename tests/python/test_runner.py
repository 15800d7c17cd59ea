"""The in-process runner's shortcuts and threads change no result."""

import threading
from dataclasses import replace

import pytest

from goldline.engine.build import Build
from goldline.engine.project import compiled_project
from goldline.engine.schedule import run_plan
from goldline.inputs.options import ReadOptions
from goldline.inputs.reader import Reader
from support import assert_same_marts, entity, items, row, spec

# Each input has one kind of field, so that each shortcut is taken by some and passed by another.
INPUTS = {
    "single values": {
        "labels": [row("d", "due", "1 May 2025"), row("d", "due", "2025-05-02", span_end=7)],
        "extractions": [
            row("d", "due", "May 2, 2025", confidence=0.9, rule_id="r", span_start=1, span_end=4),
            row("d", "due", "soon"),
            row("d", "due", "1 May 2025", extracted_at="2025-05-09"),
        ],
        "field_specs": [spec("due", "date")],
        "documents": [{"document_id": "d", "processed_at": "2025-05-03"}],
    },
    "corrections": {
        "labels": [
            row("d", "name", "Li"),
            row("d", "name", "Lee", is_correction=True),
            row("d", "town", "illegible"),
            row("e", "name", "L", is_unreadable=True),
        ],
        "extractions": [row(name, "name", "Lee") for name in "de"],
        "documents": [{"document_id": "d", "processed_at": "2025-05-03"}],
    },
    "entities": {
        "labels": [entity("d", "person", "Li", 0, annotator_id=name) for name in "pq"],
        "extractions": [entity("d", "person", "Li", at, rule_id="r") for at in (0, 5)],
    },
    "currencies": {
        "labels": [row("d", "fees", fee) for fee in ("$5", "€5")],
        "extractions": [row("d", "fees", "5", run_id=run) for run in ("old", "new", "new")],
        "field_specs": [spec("fees", "number", is_list=True)],
        "runs": [{"run_id": "new", "compare_to": "old"}],
    },
    "line items": {
        "labels": items("d", {"a": 1, "b": 1}, {"a": 1, "b": 2}),
        "extractions": items("d", {"a": 1, "b": 3}, {"a": 2, "b": 2}, run_id="trial"),
        "eval_sets": [{"eval_set": "v1", "document_id": "d"}],
        "runs": [{"run_id": "trial", "eval_set": "v1"}],
    },
}


@pytest.mark.parametrize("name", INPUTS)
def test_shortcuts_change_no_mart(name):
    project = compiled_project()
    plain = replace(project, nodes={key: replace(n, meta={}) for key, n in project.nodes.items()})

    def marts_of(chosen):
        build = Build({"as_of_date": "2025-05-03"}, chosen)
        sources = {table: [rows] for table, rows in INPUTS[name].items()}
        build.land_all(Reader(build, ReadOptions(), print).read(sources))
        build.run(node.name for node in project.marts.values())
        return lambda mart: build.rows(mart, "order by all")

    assert_same_marts(marts_of(project), marts_of(plain), project.marts)


def test_the_earliest_failure_is_raised_even_if_it_comes_last():
    plan = {"slow": [], "first": ["slow"], "second": [], "after": ["second"]}
    second_has_run, ran = threading.Event(), []

    def run(step):
        ran.append(step)
        if step == "slow":
            assert second_has_run.wait(60)
            return
        second_has_run.set()
        raise ValueError(step)

    with pytest.raises(ValueError, match="first"):
        run_plan(plan, run, stop=lambda: None)
    assert sorted(ran) == ["first", "second", "slow"]
