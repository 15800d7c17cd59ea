import json
import subprocess
import sys

import duckdb
import pytest

from support import published, row, spec, write_tables


@pytest.fixture
def scored(cli, tmp_path):
    def build():
        cli("build", "--out", tmp_path)
        found = published(tmp_path, "from field_verdicts order by run_id, document_id, field_name")
        return [(v["run_id"], v["expected_value"], v["extracted_value"]) for v in found]

    return build


def landed(out, table):
    with duckdb.connect(out / "warehouse.duckdb", read_only=True) as connection:
        return connection.sql(
            f"select document_id, value, revision from landed.{table} order by all"
        ).fetchall()


def answers(value):
    return [row("d", "a", value, run_id=run) for run in ("candidate", "production")]


def test_revisions_repeats_and_withdrawal(load, scored, cli, tmp_path):
    first = {"labels": [row("d", "a", "x")], "extractions": answers("y")}
    load(**first, field_specs=[spec("a")])
    assert "already there" in load(**first, field_specs=[spec("a")]).out
    load(labels=[row("d", "a", "z")], extractions=answers("z"), field_specs=[spec("a", "category")])
    assert scored() == [("candidate", "z", "z"), ("production", "z", "y")]
    assert landed(tmp_path, "labels") == [("d", "x", None), ("d", "z", "1")]

    cli("withdraw", 2, "--out", tmp_path)
    assert scored() == [("candidate", "x", "y"), ("production", "x", "y")]
    assert published(tmp_path, "select field_type from match_rules") == [{"field_type": "string"}]
    assert "batch 2" in cli("loads", "--out", tmp_path).out
    cli("withdraw", 9, "--out", tmp_path, expect=2)


def test_a_document_sent_twice_outlasts_the_withdrawal_of_one_load(load, cli, tmp_path):
    load(labels=[row("d", "a", "x"), row("mistake", "a", "x")])
    load(labels=[row("d", "a", "x"), row("e", "a", "x")])
    assert [label[0] for label in landed(tmp_path, "labels")] == ["d", "e", "mistake"]
    cli("withdraw", 1, "--out", tmp_path)
    assert [label[0] for label in landed(tmp_path, "labels")] == ["d", "e"]


def test_a_growing_folder_does_not_undo_a_correction(load, scored, cli, tmp_path):
    def load_folder(name, value, *more):
        tables = {
            "labels": [row("d", "a", value), *(row(other, "a", "x") for other in more)],
            "extractions": [row("d", "a", value, run_id="candidate")],
            "documents": [{"document_id": "d", "doc_class": value}],
        }
        return cli("load", write_tables(tmp_path / name, **tables), "--out", tmp_path).err

    def standing():
        _, label, answer = scored()[0]
        [document] = published(tmp_path, "from document_accuracy where document_id = 'd'")
        return {label, answer, document["doc_class"]}

    load_folder("inbox", "wrong")
    assert "note" not in load_folder("fixes", "right")
    assert '1 of these documents, such as "d"' in load_folder("inbox", "wrong", "e")
    load_folder("export", "wrong", "e", "f")
    assert standing() == {"right"}
    cli("withdraw", 1, "--out", tmp_path)
    cli("withdraw", 2, "--out", tmp_path)
    assert standing() == {"wrong"}


@pytest.mark.parametrize(
    ("steps", "label"),
    [
        ("inbox:A inbox:B inbox:A", "A"),
        ("inbox:A fixes:B fixes:A", "A"),
        ("inbox:A inbox:B fixes:C inbox:A", "C"),
        ("export:A inbox:B fixes:C export:B", "C"),
        ("inbox:A fixes:B inbox:C fixes:B inbox:C", "B"),
    ],
)
def test_old_content_returns_unless_a_later_source_changed_it(steps, label, cli, tmp_path):
    for number, step in enumerate(steps.split()):
        folder, value = step.split(":")
        labels = [row("d", "a", value), row(f"new {number}", "a", "x")]
        cli("load", write_tables(tmp_path / folder, labels=labels), "--out", tmp_path)
    versions = [
        (int(n or 0), value) for name, value, n in landed(tmp_path, "labels") if name == "d"
    ]
    assert max(versions)[1] == label


def test_a_json_document_that_comes_again_replaces_all_its_fields(cli, scored, tmp_path):
    for fields in ({"a": "x", "b": "x"}, {"a": "y"}):
        (tmp_path / "batch/labels").mkdir(parents=True, exist_ok=True)
        (tmp_path / "batch/labels/d.json").write_text(json.dumps(fields))
        cli("load", tmp_path / "batch", "--out", tmp_path)
    assert [expected for _, expected, _ in scored()] == ["y", None]


def test_a_failed_load_stores_nothing(load, tmp_path, monkeypatch):
    load(labels=[row("d", "a", "x")])
    load(labels=[row("e", "a", "x", source="intern")], extractions=answers("x"), expect=2)
    load(extractions=[row("unlabelled", "a", "x" * 100_001)], expect=2)
    monkeypatch.setattr("goldline.storage.loads.refresh", lambda *_: 1 / 0)
    load(extractions=answers("x"), expect=4)
    assert (landed(tmp_path, "labels"), landed(tmp_path, "extractions")) == ([("d", "x", None)], [])


def test_a_killed_load_stores_nothing_and_can_be_repeated(load, cli, tmp_path):
    load(labels=[row("d", "a", "x")])
    batch = write_tables(tmp_path / "next", labels=[row("e", "a", "x")])
    dying = """import os, sys; from goldline.storage import loads; from goldline.cli.main import main
loads.refresh = lambda *_: os.kill(os.getpid(), 9); main(sys.argv[1:])"""
    assert (
        subprocess.run([sys.executable, "-c", dying, "load", batch, "--out", tmp_path]).returncode
        == -9
    )
    assert len(landed(tmp_path, "labels")) == 1
    assert "Load 2" in cli("load", batch, "--out", tmp_path).out


def test_a_second_writer_stops_with_a_clear_message(load, tmp_path):
    load(labels=[row("d", "a", "x")])
    with duckdb.connect(tmp_path / "warehouse.duckdb"):
        command = [sys.executable, "-m", "goldline", "build", "--out", tmp_path]
        second = subprocess.run(command, capture_output=True, text=True)
    assert (second.returncode, "Another build" in second.stderr) == (4, True)


def test_a_newer_format_is_refused(load, tmp_path):
    load(labels=[row("d", "a", "x")])
    with duckdb.connect(tmp_path / "warehouse.duckdb") as connection:
        connection.execute("update goldline_store.format set format_version = 3")
    assert "newer Goldline" in load(labels=[row("e", "a", "x")], expect=2).err


def test_stated_revisions_keep_their_order_however_they_arrive(load, scored):
    for value, revision in [("new", 2), ("old", 1)]:
        rows = [row("d", "a", value, revision=revision)]
        load(labels=rows, extractions=rows)
    assert scored() == [("production", "new", "old")]


def test_a_sheet_adds_to_a_document_and_a_contract_can_return(load, scored, tmp_path):
    load(documents=[{"document_id": "d", "customer_id": "north", "processed_at": "2025-03-01"}])
    load(labels=[{"document_id": "d", "doc_class": "invoice", "a": "1"}], extractions=answers("9"))
    for tolerance in (0, 100, 0):
        load(field_specs=[spec("a", "number", "within_amount", tolerance)])
    scored()
    query = "select distinct customer_id, doc_class, processed_date::varchar, outcome from field_verdicts"
    [found] = published(tmp_path, query)
    assert list(found.values()) == ["north", "invoice", "2025-03-01", "wrong"]


def test_a_batch_is_read_under_the_stored_specs(load, scored, cli, tmp_path):
    early = [{"id": "early", "customer_id": "7", "total": "1"}]
    load(labels=early)
    specs = [spec("invoice_no"), spec("customer_id"), spec("total", "number")]
    assert "load 1 came before the specs" in load(field_specs=specs).err
    assert "load 1 came before the specs" in cli("build", "--out", tmp_path).err
    cli("withdraw", 1, "--out", tmp_path)
    batch = write_tables(tmp_path / "in", labels=[{"id": "d", "Invoice No": "1", "customer_id": "7", "total": "5"}])  # fmt: skip
    answer = {"id": "d", "invoice_no": "2", "customer_id": "8", "total": {"value": 6}}
    (batch / "extractions.jsonl").write_text(json.dumps(answer))
    assert "came before" not in cli("load", batch, "--out", tmp_path).err
    assert [found[1:] for found in scored()] == [("7", "8"), ("1", "2"), ("5", "6")]


def test_an_answer_that_came_before_its_labels_finds_their_fields(load, cli, tmp_path):
    (tmp_path / "in").mkdir()
    answer = {"id": "d", "Buyer": {"city": "Oslo"}, "total": {"value": 6}}
    (tmp_path / "in/extractions.jsonl").write_text(json.dumps(answer))
    cli("load", tmp_path / "in", "--out", tmp_path)
    load(labels=[row("d", "buyer.city", "Oslo"), row("d", "total", "6")])
    with duckdb.connect(tmp_path / "warehouse.duckdb", read_only=True) as connection:
        names = connection.sql("select field_name from landed.extractions order by 1").fetchall()
    assert names == [("buyer.city",), ("total",)]


def test_a_typed_number_corrects_the_same_digits_as_text(load, cli, tmp_path):
    load(labels=[row("d", "a", "1.234")])
    (tmp_path / "in").mkdir()
    (tmp_path / "in/labels.jsonl").write_text(json.dumps(row("d", "a", 1.234)))
    assert "Load 2" in cli("load", tmp_path / "in", "--out", tmp_path).out
