import json
import random
import subprocess
import sys

from support import pick, published, read_table, row, spec, write_tables


def test_specs_drafted_from_labels_score_at_once(cli, tmp_path):
    sheet = [
        {
            "document_id": n,
            "due": f"{n % 28 + 1}/03/2025",
            "total": f"1.{n:03d},50 €",
            "zip": f"{n:05d}",
            "paid": ["yes", "no"][n % 2],
            "terms": f"net {30 * (n % 2 + 1)}",
            "=party": f"Party {n}",
        }
        for n in range(40)
    ]
    write_tables(tmp_path, labels=sheet, extractions=sheet)
    cli("init", tmp_path)
    specs = read_table(tmp_path / "field_specs.csv")
    assert {s["field_name"]: pick(s, "field_type date_order decimal_mark") for s in specs} == {
        "due": ("date", "dmy", ""),
        "total": ("number", "", ","),
        "zip": ("string", "", ""),
        "paid": ("boolean", "", ""),
        "terms": ("category", "", ""),
        " =party": ("string", "", ""),
    }
    cli("run", tmp_path, "--out", tmp_path / "out")
    assert published(tmp_path / "out", "select total_tp from run_summary") == [{"total_tp": 240}]
    assert "exists" in cli("init", tmp_path, expect=2).err


def test_specs_drafted_from_a_json_schema(cli, tmp_path):
    line = {
        "properties": {"price": {"type": ["number", "null"]}, "parts": {"$ref": "#/$defs/line"}}
    }
    properties = {
        "issued": {"anyOf": [{"type": "string", "format": "date"}, {"type": "null"}]},
        "currency": {"enum": ["EUR", "USD"]},
        "lines": {"type": "array", "items": {"$ref": "#/$defs/line"}},
    }
    schema = {"properties": properties, "required": ["issued"], "$defs": {"line": line}}
    (tmp_path / "schema.json").write_text(json.dumps(schema))
    cli("init", tmp_path / "project", "--schema", tmp_path / "schema.json")
    specs = read_table(tmp_path / "project/field_specs.csv")
    assert [pick(s, "field_name field_type is_required is_list") for s in specs] == [
        ("issued", "date", "true", "false"),
        ("currency", "category", "false", "false"),
        ("lines.price", "number", "false", "true"),
    ]
    assert len(read_table(tmp_path / "project/taxonomy.csv")) == 2


def test_validate_catches_each_kind_of_broken_batch(cli, tmp_path):
    chance = random.Random(9)

    def validate(folder, expect=0):
        # In a process of its own: beside PySpark, Great Expectations cannot be imported by a worker.
        command = [sys.executable, "-m", "goldline", "validate", folder, "--out", tmp_path]
        result = subprocess.run(command, capture_output=True, text=True)
        assert result.returncode == expect, result.stdout + result.stderr
        return result.stdout

    def batch(name, size=200, confidence=None, **changes):
        values = {"due": "2025-03-04", "terms": "net 30", "<b>party": "Acme"} | changes
        extractions = [
            row(f"{name} {n}", field, value, confidence=confidence or chance.uniform(0.7, 1))
            for n in range(size)
            for field, value in values.items()
        ]
        return write_tables(tmp_path / name, extractions=extractions)

    contract = {
        "field_specs": [spec("due", "date"), spec("terms", "category"), spec("<b>party")],
        "taxonomy": [{"field_name": "terms", "value": "net 30", "canonical_value": "net 30"}],
    }
    validate(write_tables(batch("first"), **contract))
    cli("load", tmp_path / "first", "--out", tmp_path)
    validate(batch("second", 150))

    broken = batch("broken", 40, confidence=0.99, due="soon", terms="other", **{"<b>party": None})
    found = validate(broken, expect=2)
    for measure in (
        "documents",
        "party: presence",
        "due: parse rate",
        "taxonomy membership",
        "spread of",
    ):
        assert measure in found
    pages = "".join(page.read_text() for page in (tmp_path / "data_docs").rglob("*.html"))
    assert "parse rate" in pages and "<b>party" not in pages
