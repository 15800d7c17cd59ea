"""Files as people keep them, each read as far as the landed rows. Nothing is built."""

import json
import re
import zipfile
from datetime import UTC, date, datetime, timedelta, timezone
from decimal import Decimal
from zoneinfo import ZoneInfo

import numpy as np
import openpyxl
import pandas as pd
import polars as pl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from goldline import InputError
from goldline.engine.build import Build
from goldline.inputs.options import ReadOptions
from goldline.inputs.reader import Reader
from support import read_table, row, spec

LONG = "document_id,field_name,value\n"
BERLIN = ZoneInfo("Europe/Berlin")


class Read:
    """Reads tables or a folder, and keeps the rows and notes."""

    def __init__(self, build, folder):
        self.build, self.folder = build, folder

    def __call__(self, files=None, options=None, **tables):
        self.notes = ""
        for name, content in (files or {}).items():
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            if isinstance(content, pa.Table):
                pq.write_table(content, self.folder / name)
            else:
                data = content if isinstance(content, bytes) else content.encode()
                (self.folder / name).write_bytes(data)
        reader = Reader(self.build, ReadOptions(**options or {}), self.note)
        sources = {name: [source] for name, source in tables.items()}
        queries = reader.read(sources) if tables else reader.read_folder(self.folder)
        self.build.reset()
        self.build.land_all(queries)
        return self

    def note(self, text):
        self.notes += text + "\n"

    def rows(self, columns="document_id, field_name, value", table="extractions"):
        query = f"select {columns} from landed.{table} where field_name is not null order by all"
        return self.build.connection.sql(query).fetchall()


@pytest.fixture
def read(tmp_path):
    with Build() as build:
        build.connection.execute("set TimeZone = 'America/Los_Angeles'")
        yield Read(build, tmp_path)


def workbook(path, edit=lambda _: None, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for cells in rows:
            sheet.append(cells)
    edit(book)
    book.save(path / "extractions.xlsx")
    return path / "extractions.xlsx"


def rewrite(path, old, new):
    with zipfile.ZipFile(path) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    assert any(re.search(old, part) for part in parts.values())
    with zipfile.ZipFile(path, "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, re.sub(old, new, part))


CELLS = [
    (1.0, "1", "number"),
    (-0.0, "0", "number"),
    (8.459999999999999, "8.46", "number"),
    (0.9999999999999999, "1", "number"),
    (1.234, "1.234", "number"),
    (-2.5e-07, "-0.00000025", "number"),
    (1e23, "1" + "0" * 23, "number"),
    (1234567890123456.0, "1234567890123456", "number"),
    (np.float32(0.1), "0.1", "number"),
    (120, "120", "number"),
    (Decimal("120.00"), "120", "number"),
    (Decimal("12345678901234567890.50"), "12345678901234567890.5", "number"),
    (True, "true", "boolean"),
    (date(2025, 3, 4), "2025-03-04", "date"),
    (datetime(2025, 3, 4), "2025-03-04", "date"),
    (datetime(2025, 3, 4, tzinfo=BERLIN), "2025-03-04", "date"),
    (datetime(2025, 7, 4, 0, 30, tzinfo=BERLIN), "2025-07-04 00:30:00", "date"),
    (datetime(2025, 3, 4, 23, tzinfo=timezone(-timedelta(hours=3.5))), "2025-03-04 23:00:00", "date"),
    ("Müller".encode(), "Müller", None),
    (bytearray(b"ab"), "ab", None),
    ("1.0", "1.0", None),
    (float("nan"), None, None),
]  # fmt: skip


@pytest.mark.parametrize("route", ["dicts", "objects", "arrow", "parquet", "nested parquet"])
def test_a_typed_cell_lands_the_same_by_any_route(read, tmp_path, route):
    cells = {f"f{n:02}": cell for n, (cell, *_) in enumerate(CELLS)}
    given = pa.table({name: [cell] for name, cell in ({"id": "d"} | cells).items()})
    if route == "dicts":
        given = [{"id": "d"} | cells]
    elif route == "objects":
        given = pd.DataFrame(row("d", list(cells), pd.Series(list(cells.values()), dtype=object)))
    elif route != "arrow":
        pair = pa.array([[("k", 1)]], pa.map_(pa.string(), pa.int8()))
        given = given.append_column("z", pair) if "nested" in route else given
        pq.write_table(given, given := tmp_path / "x.parquet")
    found = read(extractions=given).rows("field_name, value, value_type")
    expected = [(name, *cell[1:]) for name, cell in zip(cells, CELLS, strict=True)]
    assert found == expected + ([("z.k", "1", "number")] if "nested" in route else [])


def test_frames_keep_each_cell(read):
    for last, text in [(12.75, "12.75"), ("none", "none")]:
        cells = pd.Series([1] * 2000 + [last], dtype=object)
        frame = pd.DataFrame(row(range(2001), "a", cells))
        objects = pl.DataFrame({"id": range(2001), "a": pl.Series(list(cells), dtype=pl.Object)})
        for given in (frame, objects):
            assert read(extractions=given).rows("distinct value") == [("1",), (text,)]
    melted = pd.DataFrame({"id": [1, 2], "a": [1234, None]}).melt("id", var_name="field_name")
    assert read(extractions=melted).rows() == [("1", "a", "1234"), ("2", "a", None)]
    day = pl.Series([datetime(2025, 3, 4)]).dt.replace_time_zone("Europe/Berlin")
    zoned = pl.DataFrame({"id": ["d"], "a": day, "extracted_at": day})
    for frame in (zoned, zoned.to_pandas(), zoned.to_dicts()):
        found = read(extractions=frame).rows("value, extracted_at::varchar")
        assert found == [("2025-03-04", "2025-03-03 23:00:00")]


def test_json_numbers_are_typed_and_its_strings_are_not(read):
    line = '{"id": 7.0, "a": 1.0, "b": "1.0", "c": 123456789012345678901234567890, "d": 1E2}'
    assert read({"extractions.jsonl": line}).rows("document_id, field_name, value, value_type") == [
        ("7", "a", "1", "number"),
        ("7", "b", "1.0", None),
        ("7", "c", "123456789012345678901234567890", "number"),
        ("7", "d", "100", "number"),
    ]


def test_excel_cells_are_what_their_author_saw(read, tmp_path):
    cases = {
        "a": (19, r"0\%", "19%", "number"),
        "b": (19, '0" %"', "19%", "number"),
        "c": (0.19, "0.00%_);(0.00%)", "19%", "number"),
        "d": (0.01234, "0.000%", "1.234%", "number"),
        "e": (0.07, "0.00_%", "0.07", "number"),
        "f": ("one_x000D_\ntwo", "General", "one\ntwo", None),
        "g": (45720, "General", "2025-03-04", "date"),
        "h": (45720, "General", "45720", "number"),
        "i": ("one_x000d_\ntwo", "General", "one\ntwo", None),
        "j": (7, "000", "007", None),
    }

    def edit(book):
        for cell, (_, number_format, *_) in zip(book.active[2][1:], cases.values(), strict=True):
            cell.number_format = number_format

    path = workbook(tmp_path, edit, S=[["id", *cases], ["d", *(c[0] for c in cases.values())]])
    read(extractions=path, field_specs=[spec("g", "date")])
    assert read.rows("field_name, value, value_type") == [(n, *c[2:]) for n, c in cases.items()]


def test_a_serial_is_refused_where_only_some_classes_have_a_date(read, tmp_path):
    path = workbook(tmp_path, S=[["id", "a"], ["d", 45720]])
    specs = [spec("a", "date", doc_class="bill"), spec("a", "number", doc_class="note")]
    with pytest.raises(InputError, match="a date in only some classes"):
        read(extractions=path, field_specs=specs)


def test_aliases_and_the_spec_for_other_fields_guide_the_reader(read, tmp_path):
    specs = [
        {"field_name": "company", "field_type": "auto", "aliases": "vendor | source"},
        {"field_name": "po_no", "field_type": "number", "aliases": "PO No"},
        {"field_name": "*", "field_type": "date", "aliases": None},
    ]
    sheet = [["id", "VENDOR", "source", "poNo", "due"], ["d", "Li", "Wu", 45720, 45720]]
    read(extractions=workbook(tmp_path, S=sheet), field_specs=specs)
    assert read.rows("field_name, value") == [
        ("due", "2025-03-04"),
        ("po_no", "45720"),
        ("source", "Wu"),
        ("vendor", "Li"),
    ]
    record = {"document_id": "d", "took": 3, "data": {"Vendor": {"value": "Li"}}}
    read(extractions=[record], field_specs=specs)
    assert read.rows("field_name, value") == [("vendor", "Li")]


def test_a_time_that_lost_its_zone_is_named(read):
    moment = [datetime(2025, 3, 3, 23, tzinfo=UTC)]
    read({"extractions.parquet": pa.table({"id": ["d"], "due": moment, "extracted_at": moment})})
    assert read.rows("value") == [("2025-03-03 23:00:00",)]
    assert "the one in UTC: due." in read.notes


def test_a_formula_saved_with_a_placeholder_is_refused(read, tmp_path):
    path = workbook(tmp_path, S=[["id", "a"], ["d", "=2-2"]])
    rewrite(path, rb"<v ?/>|<v></v>", b"<v>0</v>")
    with pytest.raises(InputError, match="B2 is a formula"):
        read()
    rewrite(path, b'fullCalcOnLoad="1"', b"")  # as a spreadsheet program saves it
    assert read().rows() == [("d", "a", "0")]


def test_every_sheet_is_read_or_named(read, tmp_path):
    first = [["document_id", "a", "b"], ["d", "x", "y"]]
    workbook(tmp_path, One=first, Two=[["Document", "a", "b"], ["e", "x", "y"]])
    with pytest.raises(InputError, match=r"sheet Two .* no document_id"):
        read()

    def hide(book):
        book["Old"].sheet_state = "hidden"

    workbook(tmp_path, hide, One=first, Old=first, Help=[["Fill in each cell."]])
    assert len(read().rows()) == 2
    assert re.search("hidden.*: Old", read.notes) and re.search("no column.*: Help", read.notes)


def test_a_merged_cell_belongs_to_each_row(read, tmp_path):
    rows = [["id", "a", None], ["d", "x", "stray"], ["e"]]
    workbook(tmp_path, lambda book: book.active.merge_cells("B2:B3"), S=rows)
    assert read().rows() == [("d", "a", "x"), ("e", "a", "x")]
    assert 'column 3 holds values such as "stray"' in read.notes


@pytest.mark.parametrize(
    ("content", "note"),
    [
        (f"{LONG}d,a,x\n\ufeff{LONG}e,a,x\n", "repeat the header"),
        ("id,a\nd,x\nID,A\ne,x\n", "repeat the header"),
        ("document_id,a\nd,x\nDocument ID,a \ne,x\n", "repeat the header"),
        ("a,document_id\nx,d\na,doc_id\nx,e\n", "repeat the header"),
        ("id,a,\nd,x,\ne,x,stray\n", '"stray" under no header'),
        ("Title\n" * 50 + "id,a\nd,x\ne,x\n", "header is row 51"),
    ],
    ids=["joined", "joined wide", "respelled", "another id", "no header", "titles"],
)
def test_what_is_no_data_is_left_out_and_named(read, content, note):
    assert read({"extractions.csv": content}).rows() == [("d", "a", "x"), ("e", "a", "x")]
    assert note in read.notes


def test_the_likest_header_takes_a_name(read):
    cells = {"id": "d", "Discount": "5", "Discount %": "10", "Discount confidence": "0.5"}
    for given in ([cells], pa.Table.from_pylist([cells])):
        read(extractions=given, field_specs=[spec("discount")])
        found = read.rows("field_name, value, confidence")
        assert found == [("Discount %", "10", None), ("discount", "5", "0.5")]


SPECS = "field_name,field_type\ndiscount,number\n"
REFUSALS = {
    "two columns for discount": {"field_specs.csv": SPECS, "extractions.csv": "id,Discount %,Discount $\nd,1,2\n"},
    "two columns for value": {"extractions.csv": "id,field_name,value?,value!\nd,a,1,2\n"},
    "both as a key and inside": {"extractions.jsonl": '{"id": "d", "a.b": 1, "a": {"b": 2}}'},
    "second header": {"extractions.csv": "id,a,b\nd,1,2\nid,b,a\ne,2,1\n"},
    "other columns: id, b": {"extractions.csv": "id,a\nd,1\nid,b\ne,2\n"},
    'reads "Discount %" as': {"field_specs.csv": SPECS, "extractions.jsonl": '{"id": "d", "Discount %": 5}\n{"id": "e", "Discount %": 5, "Discount": 1}'},
    "other extractions as discount": {"field_specs.csv": SPECS, "extractions/1.csv": "id,Discount %\nd,5\n", "extractions/2.csv": "id,Discount,Discount %\ne,1,5\n"},
    "both labels and labels.bak": {"labels/x.csv": "id,a\nd,1\n", "labels.bak/x.csv": "id,a\nd,2\n"},
    "01-12-2026 can be read day first": {f"extractions/0{n}-12-2026/x.csv": f"id,a\nd,{n}\n" for n in (1, 2)},
    "at most 50 rows above": {"extractions.csv": "Title\n" * 51 + "id,a\nd,x\n"},
    "Delta format": {"extractions/_delta_log/0.json": "{}", "extractions/0.parquet": pa.table({"id": ["d"]})},
    'both the document "d"': {"results/a/1/d.json": '{"a": 1}', "results/a/2/d.json": '{"a": 2}'},
    'not UTF-8 in the column "a"': {"extractions.parquet": pa.table({"id": ["d"], "a": [b"\xfc"]})},
    "--encoding extractions.csv=cp1252": {"extractions.csv": b"id,a\nd,\xfc\n"},
    "--confidence-scale b=100": {"extractions.csv": "id,run_id,a,confidence\nd,a,x,0.9\nd,b,x,90\n"},
    "--confidence-scale extractions.csv=100": {"extractions.csv": "id,a,confidence\nd,x,90\n"},
}  # fmt: skip


@pytest.mark.parametrize("message", REFUSALS)
def test_what_is_ambiguous_is_refused(read, message):
    with pytest.raises(InputError, match=message):
        read(REFUSALS[message])


def answer(suffix, document_id, value="x"):
    record = {"document_id": document_id, "a": value}
    forms = {"csv": f"id,a\n{document_id},{value}\n", "parquet": pa.Table.from_pylist([record])}
    return forms.get(suffix, json.dumps(record))


@pytest.mark.parametrize("suffix", ["csv", "parquet", "jsonl", "json"])
def test_a_subfolder_means_the_same_in_every_format(read, tmp_path, suffix):
    folders = ["a", "b", "2026-12-01", "2026/12/02", "b/20261203", "run_id=c", "day=2026-12-04"]
    folders += ["_temporary/0/task", ".trash/old", "../elsewhere"]
    files = {f"extractions/{f}/{n}.{suffix}": answer(suffix, str(n)) for n, f in enumerate(folders)}
    files[f"extractions/2026-12-05/2.{suffix}"] = answer(suffix, "2", "again")
    files[f"labels/ann/0.{suffix}"] = answer(suffix, "0")
    (tmp_path / "extractions").mkdir()
    (tmp_path / "extractions/linked").symlink_to(tmp_path / "elsewhere")
    (tmp_path / "extractions/_").symlink_to(tmp_path / "extractions")
    (tmp_path / "extractions/-latest").symlink_to(tmp_path / "extractions/a")
    assert read(files).rows("document_id, run_id, value, revision") == [
        ("0", "a", "x", None),
        ("1", "b", "x", None),
        ("2", None, "again", "1"),
        ("2", None, "x", None),
        ("3", None, "x", None),
        ("4", "b", "x", None),
        ("5", "c", "x", None),
        ("6", None, "x", None),
        ("9", "linked", "x", None),
    ]
    assert read.rows("annotator_id", "labels") == [("ann",)]
    assert all(name in read.notes for name in ("_temporary", ".trash", "-latest", "elsewhere"))


@pytest.mark.parametrize(
    ("earlier", "later", "order"),
    [
        ("2026-9-30", "2026-10-1", None),
        ("2026-12-01T09-00", "2026-12-01T10-00", None),
        ("30.11.2026", "13.12.2026", None),
        ("02-11-2026", "01-12-2026", "dmy"),
        ("01-12-2026", "02-11-2026", "mdy"),
        ("30 November 2026", "2026-Dec-01", None),
        ("2026-W52", "2027-W01", None),
    ],
)
def test_dated_folders_follow_each_other(read, earlier, later, order):
    files = {f"extractions/{day}/x.csv": answer("csv", "d", day) for day in (earlier, later)}
    found = read(files, {"date_order": order}).rows("revision, run_id, value")
    assert found == [("1", None, later), (None, None, earlier)]
    assert earlier in read.notes


def test_a_folder_never_replaces_a_column(read, tmp_path):
    labels = pa.table({"id": ["d"], "date": ["2025-01-01"], "source": ["customer_gold"]})
    read({"labels/date=2025-06-30/source=synthetic/x.parquet": labels})
    assert read.rows("value, source", "labels") == [("2025-01-01", "customer_gold")]


@pytest.mark.parametrize(
    ("suffix", "summary"),
    [
        ("csv", "system,f1\na,0.9\n"),
        ("csv", "id,system,score\nd,a,0.9\nd,b,0.8\n"),
        ("csv", "id,metric,value\n1,f1,0.9\n"),
        ("csv", f"{LONG}d,f1,0.9\n"),
        ("parquet", pa.table({"system": ["a"], "f1": [0.9]})),
        ("jsonl", '{"system": "a", "f1": 0.9}'),
        ("json", '{"gpt": {"f1": 0.9}}'),
        ("json", "[0.9, 0.8]"),
    ],
)
def test_a_summary_beside_the_runs_is_no_run(read, suffix, summary):
    files = {"labels.csv": answer("csv", "d"), "results/a/d.json": '{"a": "x"}'}
    read(
        files | {f"results/summary.{suffix}": summary, "results/live.csv": answer("csv", "d", "y")}
    )
    assert read.rows("run_id, field_name, value") == [("a", "a", "x"), (None, "a", "y")]
    assert re.search(f"summary.{suffix}.*left out", read.notes)


def test_an_encoding_is_for_the_file_that_it_names(read):
    text = "id,a\nd,Müller\n"
    files = {
        "labels.csv": text.encode("cp1252"),
        "extractions/x.jsonl": '{"id": "d", "a": "Müller"}',
    }
    assert read(files, {"encoding": "cp1252"}).rows("value") == [("Müller",)]
    with pytest.raises(InputError, match=r"--encoding extractions/y\.csv=utf-8"):
        read({"extractions/y.csv": text}, {"encoding": "cp1252"})
    read(options={"encoding": {"labels.csv": "cp1252", "typo.csv": "cp1252"}})
    assert read.rows("distinct value") == read.rows("value", "labels") == [("Müller",)]
    assert "typo.csv" in read.notes


def test_what_init_writes_reads_back_under_the_same_options(read, cli, tmp_path):
    (tmp_path / "labels.csv").write_bytes("id,Größe\nd,x\n".encode("cp1252"))
    cli("init", tmp_path, "--encoding", "labels.csv=cp1252")
    assert read(options={"encoding": "cp1252"}).rows("field_name", "field_specs") == [("Größe",)]
    assert len(read_table(tmp_path / "field_specs.csv")) == 1


def test_a_confidence_scale_is_for_the_run_or_file_that_it_names(read):
    files = {
        f"extractions/{run}.jsonl": json.dumps(row("d", "a", "x", run_id=run, confidence=number))
        for run, number in {"a": 95, "b": 0.95}.items()
    }
    with pytest.raises(InputError, match=r"run b are from 0 to 1 already.*scale b=1"):
        read(files, {"confidence_scale": 100})
    for scale in ({"a": 100}, {"a.jsonl": 100}, {"*": 100, "b": 1}):
        found = read(options={"confidence_scale": scale}).rows("confidence::double")
        assert found == [(0.95,), (0.95,)]
