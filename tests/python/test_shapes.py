"""The same data in every shape and as people save it gives the same counts."""

import csv
import json
import shutil
from datetime import date, datetime
from decimal import Decimal

import numpy as np
import openpyxl
import pandas as pd
import polars as pl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

import goldline
from support import (
    PUBLIC_DATA,
    needs_public_data,
    one,
    outcomes,
    pick,
    published,
    read_table,
    row,
    rows_of,
    spec,
    write_tables,
)

SMALL = {
    "labels": [
        *(row("007", "unit_price", "1,5"), row("007", "sku", "00123")),
        *(row("7", "unit_price", "12345678901234567890"), row("7", "sku", 'Zoë; "a",\nb')),
    ],
    "extractions": [
        *(row("007", "unit_price", "1.50"), row("007", "sku", "123")),
        *(row("7", "unit_price", "12345678901234567891"), row("7", "sku", 'Zoë; "a",\nb')),
    ],
    "field_specs": [spec("unit_price", "number"), spec("sku", "string", "exact")],
}


def grid(rows):
    return [list(rows[0]), *(list(r.values()) for r in rows)]


def save_csv(path, rows, encoding="utf-8", **dialect):
    with path.with_suffix(".csv").open("w", newline="", encoding=encoding) as file:
        csv.writer(file, **dialect).writerows(rows)
    return path.with_suffix(".csv")


def save_xlsx(path, rows):
    workbook = openpyxl.Workbook()
    for cells in rows:
        workbook.active.append(cells)
    workbook.save(path.with_suffix(".xlsx"))
    return path.with_suffix(".xlsx")


def save_lines(path, records):
    path.with_suffix(".jsonl").write_text("".join(json.dumps(r) + "\n" for r in records))
    return path.with_suffix(".jsonl")


def save_parquet(path, rows):
    pq.write_table(pa.Table.from_pylist(rows), path.with_suffix(".parquet"))
    return path.with_suffix(".parquet")


def untidy(rows):
    header, *body = rows
    blank = [""] * len(header)
    title = ["Gold set, March", *blank[1:]]
    return [
        title,
        blank,
        [f" {name.replace('_', ' ').title()}" for name in header],
        blank,
        *body,
        blank,
    ]


def documents(rows):
    """Each (run, document) with its fields' values."""
    found = {}
    for r in rows:
        fields = found.setdefault((r.get("run_id"), r["document_id"]), {})
        fields.setdefault(r["field_name"], []).append(r["value"])
    return found


def wide(rows):
    """Accepted alternatives need a row each, so they go under item ids."""
    names = sorted({r["field_name"] for r in rows})
    key = "run_id" if "run_id" in rows[0] else "annotator_id"
    lines = [
        [document, run, place, *([*fields.get(n, []), "", "", "", ""][place] for n in names)]
        for (run, document), fields in documents(rows).items()
        for place in range(max(map(len, fields.values())))
    ]
    return [["document_id", key, "item_id", *names], *lines]


def records(rows, leaf=lambda value: value):
    for (run, document), fields in documents(rows).items():
        yield run, document, {n: leaf(v[0]) if len(v) == 1 else v for n, v in fields.items()}


def save_folder(path, rows):
    is_result = path.name == "extractions"
    leaf = (
        (lambda value: {"value": value, "confidence": 0.5}) if is_result else (lambda value: value)
    )
    for run, document, fields in records(rows, leaf):
        (path / (run or "")).mkdir(parents=True, exist_ok=True)
        content = {"status": "ok", "data": fields} if is_result else fields
        (path / (run or "") / f"{document}.json").write_text(json.dumps(content))
    return path


FORMS = {
    "semicolons, a mark and CRLF": lambda p, r: save_csv(p, grid(r), "utf-8-sig", delimiter=";"),
    "tabs in UTF-16": lambda p, r: save_csv(p, grid(r), "utf-16", delimiter="\t"),
    "untidy csv": lambda p, r: save_csv(p, untidy(grid(r))),
    "untidy xlsx": lambda p, r: save_xlsx(p, untidy(grid(r))),
    "wide csv": lambda p, r: save_csv(p, untidy(wide(r)), delimiter=";"),
    "wide xlsx": lambda p, r: save_xlsx(p, wide(r)),
    "a line of spaces": lambda p, r: save_csv(p, [*grid(r), ["  "]]),
    "parquet": save_parquet,
    "long lines": save_lines,
    "nested lines": lambda p, r: save_lines(
        p,
        [
            {"document_id": d, "fields": f} | ({"run_id": run} if run else {})
            for run, d, f in records(r)
        ],
    ),
    "folders": save_folder,
    "pandas": lambda _, r: pd.DataFrame(r),
    "polars": lambda _, r: pl.DataFrame(r).lazy(),
    "arrow": lambda _, r: pa.Table.from_pylist(r),
}
pytestmark = pytest.mark.filterwarnings("ignore:.*(play no part|not scored)")


def score_as(form, tables, folder):
    sides = (FORMS[form](folder / name, tables[name]) for name in ("extractions", "labels"))
    return goldline.score(*sides, tables["field_specs"])


@pytest.mark.parametrize("form", FORMS)
def test_ids_and_values_stay_text(tmp_path, form):
    found = rows_of(score_as(form, SMALL, tmp_path), "field_verdicts")
    assert [pick(v, "document_id field_name outcome") for v in found] == [
        ("007", "sku", "wrong"),
        ("007", "unit_price", "correct"),
        ("7", "sku", "correct"),
        ("7", "unit_price", "wrong"),
    ]


@needs_public_data
@pytest.mark.parametrize("form", FORMS)
def test_product_pages_in_each_form(tmp_path, form):
    tables = {name: read_table(PUBLIC_DATA / f"product_pages/{name}.csv") for name in SMALL}
    found = rows_of(score_as(form, tables, tmp_path), "run_summary")
    assert [pick(run, "total_tp total_fp total_fn") for run in found] == [
        (336, 48, 73),
        (198, 33, 211),
        (368, 35, 41),
    ]


def test_a_row_with_only_an_id_is_not_labelled_yet(tmp_path):
    labels = save_csv(tmp_path / "labels", [["id", "a", "b"], [1, "x", ""], [2, "", ""]])
    extractions = [{"document_id": n, "a": "x", "b": "y"} for n in (1, 2)]
    assert outcomes(goldline.score(extractions, labels)) == {"1": "correct spurious"}


def test_cells_and_settings_as_spreadsheets_write_them(tmp_path):
    labels = save_xlsx(
        tmp_path / "labels", [["document_id", "due", "name"], [7, date(2025, 3, 4), "abcdefghij"]]
    )
    workbook = openpyxl.load_workbook(labels)
    workbook.active["A2"].number_format = "000"
    workbook.save(labels)
    extractions = [
        ["document_id", "due", "name", "name confidence"],
        ["007", "4 March 2025", "abcdefghix", "87,5"],
    ]
    scores = goldline.score(
        save_csv(tmp_path / "extractions", extractions, "cp1252", delimiter=";"),
        labels,
        [spec("due", "date"), spec("name", "string", "similarity", "0,9")],
        documents=[{"document_id": "007", "processed_at": "31.03.2025 14:00"}],
        sla_targets=save_xlsx(
            tmp_path / "targets", [["Threshold", "Valid From"], ["95%", datetime(2025, 1, 1)]]
        ),
        as_of_date="2025-03-31",
        confidence_scale=100,
        encoding="cp1252",
    )
    assert pick(one(scores, "sla_status"), "value threshold document_count") == (1, 0.95, 1)
    assert one(scores, "field_verdicts", "field_name = 'name'")["confidence"] == 0.875


def test_nested_objects_lists_items_and_entities(tmp_path):
    def record(lines, tags, start):
        entities = [{"text": "Li", "type": "person", "start": start, "end": start + 2}]
        fields = {"buyer": {"city": "Oslo"}, "tags": tags, "lines": lines, "entities": entities}
        return {"document_id": "d", "payload": {"v1": fields}}

    bolt, nut = {"name": "bolt", "price": {"net": 4}}, {"name": "nut", "price": {"net": 9}}
    scores = goldline.score(
        [record([nut, bolt | {"price": {"net": 9}}], ["b", "a"], 5)],
        [record([bolt, nut], ["a"], 0)],
        fields_key="payload.v1",
    )
    assert {f["field_name"]: pick(f, "tp fp fn") for f in rows_of(scores, "field_accuracy")} == {
        "buyer.city": (1, 0, 0),
        "lines.name": (2, 0, 0),
        "lines.price.net": (1, 1, 1),
        "person": (1, 0, 0),
        "tags": (1, 1, 0),
    }


def test_typed_columns_mean_what_they_show():
    extractions = pd.DataFrame(
        row([1.0, 2.0], "n", [5.0, None], confidence=pd.Series([0.9, 0.9], dtype="float32"))
    )
    moments = pd.to_datetime(["2025-03-31 20:00"] * 2).tz_localize("America/Los_Angeles")
    documents = pd.DataFrame({"document_id": [1, 2], "processed_at": moments})
    scores = goldline.score(extractions, [row(1, "n", "5"), row(2, "n", "5")], documents=documents)
    assert outcomes(scores) == {"1": "correct", "2": "missed"}
    found = one(scores, "field_verdicts", "document_id = '1'")
    assert pick(found, "confidence processed_date") == (0.9, date(2025, 4, 1))


def test_two_files_for_one_table_are_ambiguous(cli, tmp_path):
    shutil.copy(save_csv(tmp_path / "labels", grid(SMALL["labels"])), tmp_path / "labels.tsv")
    assert "both labels.csv and labels.tsv" in cli("run", tmp_path, "--out", tmp_path, expect=2).err


def test_line_items_keep_their_rows_whatever_they_hold():
    def lines(*prices, **more):
        return [
            {"part": {"name": n}, "price": {"net": p}} | more
            for n, p in zip("AB", prices, strict=False)
        ]

    taxes = [{"value": 1, "name": "vat"}]
    labels = [
        {"document_id": "swapped", "invoice": {"lines": lines(1, 2), "taxes": taxes}},
        {"document_id": "emptied", "invoice": {"lines": lines(1)}},
        {"document_id": "emptied", "invoice": {"lines": []}, "source": "customer_gold"},
    ]
    sure = [taxes[0] | {"confidence": 0.9}]
    extractions = [
        {"document_id": "swapped", "invoice": {"lines": lines(2, 1), "taxes": sure}},
        labels[1],
    ]
    assert outcomes(goldline.score(extractions, labels)) == {
        "swapped": "correct correct correct correct wrong wrong",
        "emptied": "spurious spurious",
    }
    forgetful = [spec(f"invoice.lines.{column}") for column in ("part.name", "price.net")]
    half = [{"document_id": "swapped", "invoice": {"lines": lines(1)}}]
    assert outcomes(goldline.score(half, labels[:1], forgetful)) == {
        "swapped": "correct correct missed missed"
    }


def test_a_folder_for_each_annotator(tmp_path):
    for annotator, total in {"p": 1, "q": 2, "r": 2}.items():
        (tmp_path / annotator).mkdir()
        (tmp_path / annotator / "d.json").write_text(json.dumps({"total": total}))
    assert outcomes(goldline.score([row("d", "total", 1)], tmp_path)) == {"d": "wrong"}


def test_a_formula_that_was_never_calculated_is_refused(tmp_path):
    labels = save_xlsx(tmp_path / "labels", [["id", "a", "b"], ["d", 1, "=B2*2"]])
    with pytest.raises(goldline.InputError, match="cell C2 is a formula"):
        goldline.score([], labels)


def test_python_values_mean_the_same_by_any_route():
    day = pd.Timestamp("2025-01-02")
    labels = pd.DataFrame({"id": ["d", "later"], "due": [day, None], "is_complete": ["", ""]})
    extractions = [{"document_id": "d", "due": day, "a": pd.NA, "b": pd.NaT, 7: ("x", "y")}]
    assert outcomes(goldline.score(extractions, labels)) == {"d": "correct spurious spurious"}
    assert outcomes(goldline.score(pd.DataFrame(), labels)) == {"d": "missed"}


def test_a_float_is_spelled_in_full_by_any_route():
    spellings = {1e-05: "0.00001", -2.5e-07: "-0.00000025", 1e23: "1" + "0" * 23, -0.0: "0"}
    spellings |= {1.5e16: "15" + "0" * 15, 120.0: "120", -0.25: "-0.25"}
    labels = [row(text, "a", text) for text in spellings.values()]
    numbers = [row(text, "a", number) for number, text in spellings.items()]
    for given in (numbers, pa.Table.from_pylist(numbers), pd.DataFrame(numbers)):
        assert set(outcomes(goldline.score(given, labels)).values()) == {"correct"}


def test_a_table_that_changes_after_scoring_changes_no_mart():
    days = np.array(["2025-03-01"], "datetime64[us]")
    documents = pa.table({"document_id": ["d"], "processed_at": days})
    rows = [row("d", "a", "x")]
    scores = goldline.score(rows, rows, documents=documents, as_of_date="2025-03-02")
    days[0] = "2001-01-01"
    assert scores.audit_samples["document_id"].to_pylist() == ["d"]


def test_a_row_of_sums_is_no_document(tmp_path):
    cells = [
        ["id", "amount"],
        ["a", "1"],
        ["total-7", "2"],
        ["sum", "none due"],
        ["Grand Total", "3"],
    ]
    with pytest.warns(UserWarning, match='"Grand Total" sums up the sheet'):
        scores = goldline.score([row("a", "amount", "1")], save_xlsx(tmp_path / "labels", cells))
    assert outcomes(scores) == {"a": "correct", "total-7": "missed", "sum": "missed"}


COMMA_SPECS = [
    spec("weight", "number", decimal_mark=","),
    spec("version", "string", "exact", decimal_mark=","),
]
TYPED = {"document_id": "d", "weight": 1.234, "version": 1.234}
TYPED_LONG = [row("d", "weight", 1.234), row("d", "version", 1.234)]
TYPED_ROUTES = {
    "dicts": lambda _: [TYPED],
    "long dicts": lambda _: TYPED_LONG,
    "narrow floats": lambda _: [TYPED | {"weight": np.float32(1.234)}],
    "decimals": lambda _: pa.Table.from_pylist([TYPED | {"weight": Decimal("1.234")}]),
    "long arrow": lambda _: pa.Table.from_pylist(TYPED_LONG),
    "wide pandas": lambda _: pd.DataFrame([TYPED]),
    "mixed pandas": lambda _: pd.DataFrame([TYPED_LONG[0], row("d", "version", "1.234")]),
    "json lines": lambda path: save_lines(path, [TYPED]),
    "wide xlsx": lambda path: save_xlsx(path, [list(TYPED), list(TYPED.values())]),
    "long xlsx": lambda path: save_xlsx(
        path, [list(TYPED_LONG[0]), *(list(cells.values()) for cells in TYPED_LONG)]
    ),
}


@pytest.mark.parametrize("route", TYPED_ROUTES)
def test_a_typed_number_keeps_its_value_under_a_decimal_comma(tmp_path, route):
    labels = [row("d", "weight", "1,234"), row("d", "version", "1.234")]
    scores = goldline.score(TYPED_ROUTES[route](tmp_path / "extractions"), labels, COMMA_SPECS)
    assert outcomes(scores) == {"d": "correct correct"}


def test_a_later_batch_is_read_under_the_loaded_decimal_mark(cli, tmp_path):
    labels = [row("d", "weight", "1,234"), row("text", "weight", "1234")]
    cli(
        "load",
        write_tables(tmp_path / "1", labels=labels, field_specs=COMMA_SPECS),
        "--out",
        tmp_path,
    )
    (tmp_path / "2").mkdir()
    save_lines(
        tmp_path / "2/extractions", [row("d", "weight", 1.234), row("text", "weight", "1.234")]
    )
    cli("load", tmp_path / "2", "--out", tmp_path)
    cli("build", "--out", tmp_path)
    assert published(tmp_path, "select tp, fp, fn from class_accuracy") == [
        {"tp": 2, "fp": 0, "fn": 0}
    ]


@pytest.mark.parametrize("kind", [np.float16, np.float32, np.float64])
def test_numpy_floats_are_spelled_as_floats_are(kind):
    extractions = [row("whole", "a", kind(5)), row("blank", "a", kind("nan"))]
    scores = goldline.score(extractions, [row("whole", "a", "5"), row("blank", "a", None)])
    assert outcomes(scores) == {"whole": "correct", "blank": "correct_absent"}
