"""The in-process runner's hints and threads change no result, and its views are published."""

import re
import threading
from dataclasses import replace

import duckdb
import pytest

from goldline.engine.build import Build
from goldline.engine.nodes import is_idle, unfilled_columns
from goldline.engine.project import compiled_project
from goldline.engine.schedule import run_plan
from goldline.inputs.options import ReadOptions
from goldline.inputs.reader import Reader
from goldline.storage.publish import Model, publishing
from support import ROOT, assert_same_marts, entity, items, row, spec

# Each input has one kind of field, so that each hint is taken by some and passed by another.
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
    "a contract, and no output for the labelled document": {
        "labels": [row("d", "terms", "30 days")],
        "extractions": [row("e", "terms", "Net 30")],
        "documents": [{"document_id": name, "processed_at": "2025-05-03"} for name in "de"],
        "taxonomy": [{"field_name": "terms", "value": "30 days", "canonical_value": "Net 30"}],
        "sla_targets": [{"threshold": 0.9}],
    },
    "an imported eval set": {
        "labels": [row("d", "who", "Li")],
        "extractions": [row("d", "who", "Li", run_id="trial")],
        "frozen_eval_sets": ROOT / "tests/python/cases/format_1/v1.jsonl",
        "runs": [{"run_id": "trial", "eval_set": "v1"}],
    },
    "audits to learn risks from, a slice and a suspect label": {
        "labels": [row(f"d{n}", "name", "Li") for n in range(30)],
        "extractions": [
            row(f"d{n}", "name", "Li" if n else "Lee", confidence=0.9, run_id=run)
            for n in range(40)
            for run in ("production", "second", "third")
        ],
        "documents": [
            {"document_id": f"d{n}", "processed_at": f"2025-05-0{1 + n // 30}", "language": "en"}
            for n in range(40)
        ],
    },
    "no SLA": {
        "labels": [row("d", "name", "Li", source="synthetic")],
        "extractions": [row("d", "name", "Li")],
    },
    "line items": {
        "labels": items("d", {"a": 1, "b": 1}, {"a": 1, "b": 2}),
        "extractions": items("d", {"a": 1, "b": 3}, {"a": 2, "b": 2}, run_id="trial"),
        "eval_sets": [{"eval_set": "v1", "document_id": "d"}],
        "runs": [{"run_id": "trial", "eval_set": "v1"}],
    },
}


def built(tables, project):
    build = Build({"as_of_date": "2025-05-03"}, project)
    sources = {table: [rows] for table, rows in tables.items()}
    build.land_all(Reader(build, ReadOptions(), print).read(sources))
    build.run(node.name for node in project.marts.values())
    return build


def test_hints_change_no_mart():
    project = compiled_project()
    plain = replace(project, nodes={key: replace(n, meta={}) for key, n in project.nodes.items()})
    hinted = [
        n for n in project.nodes.values() if n.meta.keys() & {"empty_without", "null_without"}
    ]
    ran, skipped, unfilled = set(), set(), set()
    for tables in INPUTS.values():
        with built(tables, project) as quick, built(tables, plain) as full:
            assert_same_marts(
                lambda mart: quick.rows(mart, "order by all"),
                lambda mart: full.rows(mart, "order by all"),
                project.marts,
            )
            for node in hinted:
                (skipped if is_idle(quick.connection, project, node) else ran).add(node.name)
                unfilled.update(unfilled_columns(quick.connection, project, node))
    assert ran == {node.name for node in hinted}, "Add an input that these models run on."
    assert skipped >= {node.name for node in hinted if "empty_without" in node.meta}
    assert unfilled >= {"confidence", "expected_span_start", "given_revision"}


def test_a_hint_names_only_what_is_built_before_its_model():
    with Build() as build:
        for node in build.project.nodes.values():
            hints = [
                *node.meta.get("empty_without", []),
                *node.meta.get("null_without", {}).get("sources", []),
            ]
            upstream = {parent.name for parent in build.plan(node.parents)} | set(
                build.project.inputs
            )
            assert {re.split("[ .]", hint)[0] for hint in hints} <= upstream, node.name


def test_a_model_reads_remembered_rows_without_a_ref():
    project = compiled_project()
    stored = project.marts["frozen_eval_sets"]
    code = f"select eval_set from {stored.relation}"
    reader = replace(
        stored, name="reader", kind="table", relation="reader", code=code, parents=[], meta={}
    )
    with Build(project=replace(project, nodes=project.nodes | {"reader": reader})) as build:
        build.remembered[stored.name] = "(select 'v1' as eval_set)"
        assert build.rows("reader") == [{"eval_set": "v1"}]


def test_published_views_need_only_their_own_file(tmp_path):
    models = [
        Model("large", '"m_large"', True, "", {}, 'from "m_totals" where total > 2 -- the end'),
        Model("totals", '"m_totals"', True, "Sums.", {"total": "A sum."},
              'with prices as (from "m_prices") select n * price as total from "i_counts", prices'),
        Model("prices", '"m_prices"', True, "", {}),
        Model("counts", '"i_counts"', False, "", {}),
        Model("unread", '"i_unread"', False, "", {}),
    ]  # fmt: skip
    with duckdb.connect() as connection:
        connection.execute("create view i_counts as from range(3) as counts(n)")
        connection.execute("create table m_prices as select 2 as price")
        with publishing(connection, models, tmp_path / "marts.duckdb", with_parquet=True) as draft:
            draft.finish(connection)
    with duckdb.connect() as reader:
        reader.execute(f"attach '{tmp_path}/marts.duckdb' as other")
        assert reader.sql("select table_schema, table_name, table_type from information_schema.tables order by all").fetchall() == [
            ("details", "counts", "BASE TABLE"),
            ("main", "large", "VIEW"),
            ("main", "prices", "BASE TABLE"),
            ("main", "totals", "VIEW"),
        ]  # fmt: skip
        comments = "select comment from duckdb_columns() where table_name = 'totals'"
        assert reader.sql(comments).fetchall() == [("A sum.",)]
        reader.execute("create table prices as select 100 as price")
        for source in ("other.large", f"'{tmp_path}/parquet/large.parquet'"):
            assert reader.sql(f"from {source}").fetchall() == [(4,)]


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
