import json
import random
import subprocess
import sys

from support import ROOT, pick, published, read_table, row, spec, write_tables


def test_specs_drafted_from_labels_score_at_once(cli, tmp_path):
    sheet = [
        {
            "document_id": n,
            "due": f"{n % 28 + 1}/03/2025",
            "total": f"1.{n:03d},50 €",
            "zip": f"{n:05d}",
            "paid": ["yes", "no"][n % 2],
            "terms": f"net{30 * (n % 2 + 1)}",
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


def drafted(folder, columns="field_type match_rule"):
    specs = read_table(folder / "field_specs.csv")
    assert not any(s["tolerance"] for s in specs)
    return {s["field_name"]: " ".join(filter(None, pick(s, columns))) for s in specs}


def test_each_kind_of_field_gets_the_rule_that_suits_it(cli, tmp_path):
    cases = {
        "vendorName": (["Acme, Inc.", "Li"], "string loose"),
        "address_line_1": (["1 High St.", "2 Low Rd"], "string loose"),
        "email_address": (["a.b@example.com", "c@example.com"], "string normalized"),
        "Phone No.": (["555-0100", "5550101"], "string alphanumeric"),
        "iban": (["XX12 3456", "XX65 4321"], "string alphanumeric"),
        "account": (["10.100", "101.00"], "string normalized"),
        "invoice_no": (["12-03-24", "13-03-24"], "string normalized"),
        "order_id": ([17, 18], "string normalized"),
        "policy_number": (["AB 12 X", "CD 34 Y"], "auto"),
        "paid": ([12.5, 3], "number"),
        "total": (["12", "13"], "number"),
        "net": (["1.234.567", "1.200"], "number ,"),
        "lot": (["12E3", "14E2"], "auto"),
        "batch": (["1234", "5678"], "auto"),
        "due": (["03/25/2025", "04/26/2025"], "date mdy"),
        "mixed": (["03/25/2025", "25/03/2025"], "date"),
        "sent": (["03/04/2025", "05/06/2025"], "date"),
        "notes": (["Leave at door", "12"], "auto"),
    }
    records = [
        {"document_id": n} | {name: values[n] for name, (values, _) in cases.items()}
        for n in range(2)
    ]
    (tmp_path / "labels.jsonl").write_text("\n".join(map(json.dumps, records)))
    cli("init", tmp_path)
    assert drafted(tmp_path, "field_type match_rule date_order decimal_mark") == {
        name: draft for name, (_, draft) in cases.items()
    }


def test_a_folder_of_schemas_is_merged_unless_it_names_the_classes(cli, tmp_path):
    (schemas := tmp_path / "schemas").mkdir()
    for name, size in {"bill": {"type": "number"}, "order": {"enum": ["S", "M"]}}.items():
        properties = {"size": size, "fax": {"type": "string"}, "ref": {"type": "string"}}
        (schemas / f"{name}.json").write_text(json.dumps({"properties": properties}))
    cli("init", tmp_path / "merged", "--schema", schemas)
    assert drafted(tmp_path / "merged") == {
        "size": "auto",
        "fax": "string alphanumeric",
        "ref": "string normalized",
    }
    assert read_table(tmp_path / "merged/taxonomy.csv") == []

    (classed := tmp_path / "classed").mkdir()
    (classed / "labels.csv").write_text(
        "id,doc_class,size,ref\na,bill,1,AB 1 X\nb,order,S,CD 2 Y\n"
    )
    cli("init", classed, "--schema", schemas)
    assert drafted(classed)["ref"] == "auto"
    specs = read_table(classed / "field_specs.csv")
    assert [pick(s, "doc_class field_type") for s in specs if s["field_name"] == "size"] == [
        ("bill", "number"),
        ("order", "category"),
    ]


def test_a_run_says_which_rule_or_alias_would_help(cli, tmp_path):
    def sheet(name, street, city):
        return [
            {"document_id": n, name: f"Firm {n}", "street": street, "city": city} for n in range(10)
        ]

    write_tables(
        tmp_path,
        labels=sheet("company", "High St.", "Oslo"),
        extractions=sheet("vendor", "High St", "Bergen"),
        field_specs=[spec(name, "string") for name in ("company", "street", "city")],
    )
    printed = cli("run", tmp_path, "--out", tmp_path / "out").out
    assert "would clear 10 of 30 errors: 10 in street (loose)." in printed
    [suggestion] = [line for line in printed.splitlines() if line.startswith("suggestion")]
    assert "company" in suggestion and "vendor" in suggestion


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

    broken = batch(
        "broken", 40, confidence=0.99, due="<i>soon", terms="whenever", **{"<b>party": None}
    )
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
    assert "&lt;i&gt;soon" in pages and "<i>soon" not in pages and "whenever" in pages

    # The manual's way to use a suite again.
    manual = (ROOT / "docs/files.md").read_text("utf-8")
    code = manual[manual.index("import json, os") :].partition("```")[0]
    code = code.replace("out/", "").replace("class_invoice", "class_unclassified")
    (tmp_path / "again.py").write_text(code)
    again = subprocess.run(
        [sys.executable, "again.py"],
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    assert again.stdout.strip() == str(found.count("unclassified / ")), again.stderr
