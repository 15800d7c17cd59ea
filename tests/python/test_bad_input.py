import re

import duckdb
import pytest

import goldline
from support import published, row, spec, write_tables

GOOD = {"labels": [row("d", "a", "1")], "extractions": [row("d", "a", "1")]}


def term(value, canonical):
    return {"field_name": "a", "value": value, "canonical_value": canonical}


@pytest.mark.parametrize(
    ("tables", "message"),
    [
        ({"field_specs": [spec("b"), spec("a", "money")]}, r'field_specs row 2 \(a\).*"money"'),
        ({"field_specs": [spec("a", "date", "similarity", 1)]}, "exact, within_days"),
        ({"field_specs": [spec("a", "string", "similarity")]}, "needs a tolerance"),
        ({"field_specs": [spec("a", "string", "similarity", 90)]}, "from 0 to 1"),
        ({"field_specs": [spec("a", "number", "within_amount", -1)]}, "impossible tolerance"),
        ({"field_specs": [spec("a", "number", "within_amount", "1,000")]}, 'tolerance "1,000"'),
        ({"field_specs": [spec("a", "number", "within_amount", "5%")]}, 'tolerance "5%"'),
        ({"field_specs": [spec("a", "date", "within_days", 1.5)]}, "whole number"),
        ({"field_specs": [spec("a", "number", None, 1)]}, "takes no tolerance"),
        ({"field_specs": [spec("a"), spec("a", "date")]}, "row 2.*row 1 already"),
        ({"field_specs": [spec("a", is_list="several")]}, 'is_list "several"'),
        ({"field_specs": [{"field_name": "a"}]}, "no column field_type"),
        ({"taxonomy": [term("x", "y"), term("X", "z")]}, "taxonomy row 2.*also maps"),
        ({"sla_targets": [{"threshold": 95}]}, 'sla_targets row 1.*threshold "95"'),
        ({"sla_targets": [{"threshold": 0.9, "metric": "speed"}]}, 'unknown metric "speed"'),
        ({"sla_targets": [{"threshold": 0.9}, {"threshold": 0.8}]}, "already sets"),
        ({"labels": [row("d", "a", "1", source="intern")]}, 'unknown source "intern"'),
        ({"labels": [{"document_id": "d", "field_name": "a"}]}, "no column value"),
        ({"documents": [{"document_id": "d", "doc_class": c} for c in "pq"]}, '"d" conflict'),
        ({"extractions": [row("d", "a", "x" * 100_001)]}, 'extractions.*"d".*limit of 100000'),
        ({"labels": [row("d", "a", "x" * 100_001)]}, 'labels.*"d".*limit of 100000'),
        (
            {"extractions": [row("d", "a", "1", confidence=95)]},
            "--confidence-scale extractions=100",
        ),
        ({"documents": [{"document_id": "d", "processed_at": "03/04/2025"}]}, "--date-order"),
        ({"settings": {"history": 3}}, 'no setting "history"'),
        ({"as_of_date": "yesterday"}, "as_of_date must be a date"),
    ],
)
def test_the_message_names_the_cause(tables, message):
    with pytest.raises(goldline.InputError, match=message):
        goldline.score(**GOOD | tables)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("labels.csv", b"", "is empty"),
        ("labels.csv", "document_id,field_name,value\nd,a,café\n".encode("cp1252"), "--encoding"),
        ("labels.csv", b"document_id,field_name,value\nd,a,1\nd,b,1,5\n", "row 3 has more cells"),
        ("labels.csv", b'document_id,field_name,value\nd,a,"open\nd,b,1\n', "quote"),
        ("labels.csv", b"document_id,field_name,value\nd,a,1\nd,b", "row 3 has fewer cells"),
        ("labels.csv", b'document_id,field_name,value\nd,a,"5" nail\nd,b,1\n', "row 2 has a quote"),
        ("labels.csv", b"document_id,field,value\nd,a,1\n", "no column field_name"),
        ("labels.csv", b"document_id,total,Total\nd,1,2\n", "two columns"),
        ("labels.csv", b"document_id,total\nd,1\nd,2\n", '"d" that differ'),
        (
            "labels.jsonl",
            b'{"document_id": "d", "a": 1}\n{"document_id"\n',
            "line 2 is not valid JSON",
        ),
        ("labels.jsonl", b'{"a": 1}\n', "line 1 has no document_id"),
        ("labels.jsonl", b'{"document_id": "d", "a": 1, "a": 2}\n', '"a" has two values'),
        ("labels.jsonl", b'{"document_id": "d", "a": ' + b"[" * 70 + b"]" * 70 + b"}", "64 levels"),
        ("labels.json", b"[" * 200_000, "64 levels"),
        ("labels.parquet", b"PAR1 cut short", "not a whole Parquet file"),
        ("labels.xlsx", b"not a workbook", "not a readable workbook"),
    ],
    ids=lambda part: part if isinstance(part, str) else "",
)
def test_a_bad_file_is_named(cli, tmp_path, name, content, message):
    write_tables(tmp_path, extractions=GOOD["extractions"])
    (tmp_path / name).write_bytes(content)
    error = cli("run", tmp_path, "--out", tmp_path / "out", expect=2).err
    assert re.search(f"error: .*{name}.*{message}", error), error


def test_a_wrong_contract_leaves_the_last_marts(cli, tmp_path):
    write_tables(tmp_path / "in", **GOOD)
    cli("run", tmp_path / "in", "--out", tmp_path)
    before = published(tmp_path, "from publication")
    write_tables(tmp_path / "in", field_specs=[spec("a", "money")])
    cli("run", tmp_path / "in", "--out", tmp_path, expect=2)
    assert published(tmp_path, "from publication") == before


def test_awkward_paths_and_names_stay_text(cli, tmp_path):
    odd = 'it\'s {{ 1 + 1 }} [a]* "b"'
    write_tables(
        tmp_path / odd, labels=[row(odd, odd, odd)], extractions=[row(odd, odd, odd, run_id=odd)]
    )
    assert odd in cli("run", tmp_path / odd, "--out", tmp_path / odd / "out").out
    (tmp_path / odd / "out").rename(tmp_path / "out")
    [verdict] = published(tmp_path / "out", "from field_verdicts")
    assert (verdict["field_name"], verdict["outcome"]) == (odd, "correct")


@pytest.mark.parametrize("command", [["run"], ["gate", "--candidate", "new", "--against", "old"]])
def test_no_id_in_common_stops_before_anything_is_kept(cli, tmp_path, command):
    write_tables(
        tmp_path / "in",
        labels=[row("007", "a", "1")],
        extractions=[row("7.pdf", "a", "1", run_id=run) for run in ("old", "new")],
        documents=[{"document_id": "007", "processed_at": "2025-03-31"}],
    )
    result = cli(*command, tmp_path / "in", "--out", tmp_path, "--as-of", "2025-03-31", expect=2)
    assert re.search(r'no document_id in common.*"007".*"7.pdf"', result.err)
    assert not (tmp_path / "marts.duckdb").exists()
    with duckdb.connect(tmp_path / "warehouse.duckdb") as warehouse:
        assert not warehouse.sql("from duckdb_tables() where table_name = 'sla_history'").fetchall()


def test_what_can_still_be_scored_is_a_warning(cli, tmp_path):
    write_tables(
        tmp_path / "in",
        labels=[row("d", "a", "1"), row("", "a", "1")],
        extractions=[row("d", "a", "1", run_id="good"), row("e", "a", "1", run_id="crashed")],
    )
    printed = cli("run", tmp_path / "in", "--out", tmp_path).out
    assert "error:" not in printed
    assert re.search("warning: .*crashed.*every value is missed", printed)
    assert re.search("warning: .*without a document_id", printed)
    assert published(tmp_path, "select accuracy from class_accuracy order by run_id") == [
        {"accuracy": 0},
        {"accuracy": 1},
    ]


def test_the_only_audited_document_may_have_crashed():
    listed = [{"document_id": name, "processed_at": "2025-03-31"} for name in "de"]
    scores = goldline.score(
        [row("e", "a", "1")], GOOD["labels"], documents=listed, as_of_date="2025-03-31"
    )
    assert scores.sla_history["denominator"].to_pylist() == [1]
