"""The open audits go to annotators and come back, and alerts reach a server."""

import csv
import json
import shutil
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from xml.etree import ElementTree

import duckdb
import openpyxl
import pytest

import goldline
from goldline.cli.main import main
from goldline.engine.build import Build
from goldline.errors import InputError
from goldline.inputs.options import ReadOptions
from goldline.inputs.reader import Reader
from support import items, read_table, row, spec, write_tables

pytestmark = pytest.mark.xdist_group("queue")
INVOICES = ["00123", "=1+1", "'=1+1", "Total"]
SPECS = [
    spec("total", "number", doc_class="invoice"),
    spec("url", doc_class="invoice"),
    spec("currency", "category", doc_class="invoice"),
    spec("tags", doc_class="invoice", is_list=True),
    spec("lines.name", doc_class="invoice", is_list=True),
    spec("lines.price", "number", doc_class="invoice", is_list=True),
    spec("place", "entity", "exact", doc_class="news"),
    spec("later", doc_class="invoice", valid_from="2025-06-01"),
]
EXTRACTIONS = [
    *(row("00123", *cell) for cell in [("total", "7.50"), ("currency", "€"), ("url", "SECRET")]),
    *(row("00123", "tags", tag) for tag in "ab"),
    *items("00123", {"name": "pen", "price": "5"}, {"name": "ink"}, group="lines"),
    row("=1+1", "total", "1"),
    row("memo 1", "sender", "Li"),
    row("memo 1", "person", "Mo", span_start=3, span_end=5),
    row("SECRET-ID", "total", "1"),
]
# Each inner dict is a row of a sheet.
ANSWERS = {
    "00123": [
        {"total": "7.5", "currency": "EUR", "tags[]": "b\na", "lines[].name": "ink"},
        {"lines[].name": "pen", "lines[].price": "5"},
    ],
    "=1+1": [{"holds_nothing": "yes"}],
    "memo 1": [{"sender": "Li", "person[]": "Mo"}],
}
VERDICTS = {
    "00123": "currency lines.name lines.name lines.price tags tags total !url",
    "=1+1": "!total",
    "memo 1": "person sender",
}


@pytest.fixture(scope="module")
def issued(tmp_path_factory):
    out = tmp_path_factory.mktemp("issued")
    documents = [
        {"document_id": name, "doc_class": kind, "processed_at": "2025-03-30", "url": f"https://example.com/{n}"}
        for n, (name, kind) in enumerate([*((name, "invoice") for name in INVOICES), ("memo 1", "memo"), ("story", "news")])
    ]  # fmt: skip
    batch = write_tables(
        out / "batch",
        documents=documents,
        extractions=EXTRACTIONS,
        field_specs=SPECS,
        taxonomy=[{"field_name": "currency", "value": v, "canonical_value": c} for v, c in [("€", "EUR"), ("$", "US$")]],
        sla_targets=[{"threshold": 0.9}],
        settings=[{"name": "audit_double_share", "value": 1}],
    )  # fmt: skip
    assert main(["load", str(batch), "--out", str(out)]) == 0
    assert main(["build", "--out", str(out), "--as-of", "2025-03-31"]) == 0
    return out


def filled(rows):
    header, *blanks = ([cell or "" for cell in cells] for cells in rows)
    yield header
    for blank in blanks:
        name = {"first:%3D1%2B1": "=1+1", "second:%3D1%2B1": "=1+1"}.get(
            blank[header.index("audit_key")], blank[0]
        )
        is_escaped_twin = "%27" in blank[header.index("audit_key")]
        first, *further = [{}] if is_escaped_twin else ANSWERS.get(name, [{}])
        yield [first.get(column, cell) for column, cell in zip(header, blank, strict=True)]
        yield from ([line.get(column, "") for column in header] for line in further)


def fill_csv(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = list(filled(csv.reader(file)))
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        # As Excel saves them.
        csv.writer(file).writerows([cells[0].lstrip("0"), *cells[1:]] for cells in rows)


def fill_xlsx(path):
    book = openpyxl.load_workbook(path)
    for sheet in (book["invoice"], book["memo"]):
        assert {(cell.number_format, cell.data_type) for cell in sheet["A"]} == {("@", "s")}
        for number, cells in enumerate(list(filled(sheet.values)), 1):
            for place, text in enumerate(cells, 1):
                sheet.cell(number, place, text).data_type = "s"
    assert {"EUR", "US$"} <= {cell.value for cell in book["choices"]["A"]}
    book.save(path)


def fill_json(path):
    config = ElementTree.parse(path.with_name("audits.xml"))
    controls = [tag.get("name") for tag in config.iter() if tag.get("toName")]
    tasks = json.loads(path.read_text())
    for number, task in enumerate(tasks):
        lines = ANSWERS.get(task["data"]["document_id"], [])
        result = [
            {"from_name": control, "to_name": "audit_note", "type": "textarea", "value": {"text": texts}}
            for control in controls
            if (texts := [text for line in lines if (text := "|".join(line.get(h, "") for h in control.split("|"))).strip("|")])
        ]  # fmt: skip
        task["annotations"] = [{"id": number, "completed_by": 1, "result": result}]
    path.write_text(json.dumps(tasks))


@pytest.mark.parametrize("fill", [fill_csv, fill_xlsx, fill_json])
def test_a_filled_form_is_read_as_it_is(cli, issued, tmp_path, fill):
    output = tmp_path / "labels" / f"audits.{fill.__name__[5:]}"
    assert "left out news" in cli("queue", issued, "--output", output).err
    for path in sorted(output.parent.glob(f"*{output.suffix}")):
        assert b"SECRET" not in path.read_bytes()
        fill(path)
    output.with_suffix(".xml").unlink(missing_ok=True)
    if fill is not fill_json:
        assert "holds answers" in cli("queue", issued, "--output", output, expect=2).err
    assert "choices" not in cli("load", tmp_path, "--out", tmp_path / "out").err
    shutil.copy(output, output.with_stem("copy"))  # its lists must not count twice
    scores = goldline.score(labels=output.parent, extractions=EXTRACTIONS, documents=issued / "batch/documents.csv", field_specs=SPECS, taxonomy=issued / "batch/taxonomy.csv")  # fmt: skip
    query = """select document_id, string_agg(if(outcome = 'correct', '', '!') || field_name, ' ' order by field_name) as found
        from field_verdicts where extracted_value is not null or expected_value is not null group by 1"""
    assert {r["document_id"]: r["found"] for r in scores.sql(query).to_pylist()} == VERDICTS


def test_readings_close_in_either_order_and_blank_rows_stay_open(cli, issued, tmp_path):
    out = shutil.copytree(issued, tmp_path / "out")
    sheets = tmp_path / "batch" / "labels"
    cli("queue", out, "--output", sheets / "audits.csv")
    assert "later" not in (sheets / "audits.csv").read_text(encoding="utf-8")
    fill_csv(sheets / "audits-second.csv")
    fill_csv(first := sheets / "audits.csv")
    lines = first.read_bytes().splitlines(keepends=True)
    first.write_bytes(b"".join(line for line in lines if not line.startswith(b"memo")))
    cli("load", sheets.parent, "--out", out)
    cli("build", "--out", out, "--as-of", "2025-03-31")
    cli("queue", out, "--output", tmp_path / "next.csv")
    blank = {"%27%3D1%2B1", "Total"}
    for name, turn, left in [
        ("next", "first", {"memo%201", *blank}),
        ("next-second", "second", blank),
    ]:
        assert {cells["audit_key"] for cells in read_table(tmp_path / f"{name}.csv")} == {
            f"{turn}:{key}" for key in left
        }


def test_untidy_sheets_are_read_once_or_refused(cli, issued, tmp_path):
    cli("queue", issued, "--output", tmp_path / "blank.csv")
    [form] = [r for r in read_table(tmp_path / "blank.csv") if r["audit_key"] == "first:00123"]
    monday = form | {"total": "7.5", "tags[]": "a"}
    tuesday = monday | {"total": "8"}

    def read(**sheets):
        folder = tmp_path / str(len(list(tmp_path.iterdir())))
        for name, cells in sheets.items():
            parent, _, stem = name.rpartition("/")
            write_tables(folder / parent, **{stem: [cells]})
        with Build({}) as build:
            query = Reader(build, ReadOptions(), print).read({"labels": [folder]})["labels"]
            rows = build.connection.sql(f"select annotator_id, value from ({query}) order by all")
            return [f"{name} {value}" for name, value in rows.fetchall() if value]

    assert read(a=monday, copy=monday) == ["first reading 7.5", "first reading a"]
    with pytest.raises(InputError, match=r'b\.csv has other answers for "00123" than .*a\.csv'):
        read(a=monday, b=tuesday)
    assert len(read(**{"2025-04-01/a": monday, "2025-04-02/a": tuesday})) == 4
    assert read(**{"al/a": monday, "bo/a": tuesday}) == ["al 7.5", "al a", "bo 8", "bo a"]
    assert read(a=form | {"remark": "The link is broken"}) == []
    for lost, cause in [("currency", 'lost the column "currency"'), ("audit_key", "no audit_key")]:
        with pytest.raises(InputError, match=cause):
            read(a={header: cell for header, cell in monday.items() if header != lost})

    out, other = tmp_path / "out", monday | {"audit_key": "first:another"}
    for number, rows in enumerate([[monday], [tuesday], [monday, other]]):
        cli("load", write_tables(tmp_path / f"day {number}", labels=rows), "--out", out)
    with duckdb.connect(out / "warehouse.duckdb") as warehouse:
        totals = "from landed.labels where document_id = '00123' and field_name = 'total'"
        assert warehouse.sql(f"select value {totals} order by load_id").fetchall() == [("7.5",), ("8",)]  # fmt: skip


@pytest.fixture
def server():
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            if self.path not in listener.broken:
                listener.received.append((self.path, body["title"], body["message"]))
            self.send_response(500 if self.path in listener.broken else 200)
            self.end_headers()

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as listener:
        listener.received, listener.broken = [], set()
        threading.Thread(target=listener.serve_forever, args=[0.01], daemon=True).start()
        yield listener
        listener.shutdown()


def test_each_destination_hears_once_of_each_change(cli, issued, tmp_path, server, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    shutil.copy(issued / "marts.duckdb", tmp_path)
    urls = [f"--notify=json://me:hunter2@127.0.0.1:{server.server_port}/{name}" for name in "ab"]

    def heard(change, *more, expect=0):
        with duckdb.connect(tmp_path / "marts.duckdb") as connection:
            connection.execute(change)
        server.received.clear()
        result = cli("alerts", tmp_path, *urls, *more, expect=expect)
        assert "hunter2" not in result.out + result.err + (tmp_path / "notified.json").read_text()
        return [(path, title.split(":")[0]) for path, title, _ in server.received]

    shown = cli("alerts", tmp_path, "--format", "json").out
    assert "unplaced_documents" in [alert["alert_type"] for alert in json.loads(shown)]
    assert "SECRET" not in shown
    server.broken = {"/b"}
    keep_one = "delete from alerts where rowid <> (select min(rowid) from alerts where severity = 'warning')"
    assert heard(keep_one, expect=4) == [("/a", "Goldline warning")]
    server.broken = set()
    assert heard("update alerts set message = 'another day'") == [("/b", "Goldline warning")]
    assert heard("update alerts set message = 'a third day'") == []
    assert heard("update alerts set severity = 'critical'", expect=1) == [(path, "Goldline critical") for path in ("/a", "/b")]  # fmt: skip
    assert heard("delete from alerts") == [(path, "Goldline cleared") for path in ("/a", "/b")]
    assert heard("delete from alerts") == []
    assert "hunter2" not in cli("alerts", tmp_path, "--notify", "nothing://hunter2", expect=2).err
    assert "hunter2" not in cli("alerts", "postgresql://me:hunter2@127.0.0.1/db", expect=2).err

    assert heard("select 1", "--build-status=4", expect=1) == [(path, "Goldline critical") for path in ("/a", "/b")]  # fmt: skip
    assert heard("select 1") == []
    assert heard("select 1", "--build-status=0") == [(path, "Goldline cleared") for path in ("/a", "/b")]  # fmt: skip
    cli("alerts", tmp_path / "never built", urls[0], "--build-status=2", expect=1)
    assert server.received[-1][1] == "Goldline critical: build_failed"
