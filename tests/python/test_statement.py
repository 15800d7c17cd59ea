"""Month end, on generated documents whose figures can be worked out by hand."""

from datetime import date, timedelta

import pytest

from support import pick, published, row, spec, write_tables

# From the last day of January to the first of March, in a leap year.
DAYS = [date(2024, 1, 31) + timedelta(n) for n in range(31)]
TARGETS = [
    {"threshold": 0.99, "window_days": 7},
    {"threshold": 0.6, "window_days": 7, "valid_from": "2024-02-20"},
    {"threshold": 0.98, "window_days": 7, "valid_from": "2024-03-01"},
]


def document(name, day, customer="<acme>", doc_class="invoice"):
    return {
        "document_id": name,
        "customer_id": customer,
        "doc_class": doc_class,
        "processed_at": day,
    }


def test_a_month_is_closed_once_and_later_changes_stand_beside_it(cli, tmp_path):
    out, page = tmp_path / "out", tmp_path / "statement.html"
    documents = [document(f"{day} {n}", day) for day in DAYS for n in range(2)]
    documents.append(document("theirs", DAYS[5], "rival", "deed"))
    names = [one["document_id"] for one in documents]
    # Both days outside February are wrong, and so are its first and last.
    wrong = [name for name in names if name[5:10] in ("01-31", "02-01", "02-29", "03-01")]

    def run(as_of, wrong):
        folder = write_tables(
            tmp_path / "in",
            documents=documents,
            labels=[row(name, "total", "1") for name in names],
            extractions=[row(name, "total", "2" if name in wrong else "1") for name in names],
            sla_targets=TARGETS,
            field_specs=[
                spec("total", "number"),
                spec("total", "number", "within_amount", "0.5", valid_from="2024-02-10"),
                spec("total", "number", "within_amount", "7", valid_from="2024-03-02"),
            ],
        )
        cli("run", folder, "--out", out, "--as-of", as_of, "--set", "history_days=3")

    def statement(month="2024-02", expect=0, output=page):
        arguments = ["--customer", "<acme>", "--month", month, "--output", output]
        return cli("statement", out, *arguments, expect=expect)

    run("2024-03-20", wrong)
    query = "from sla_monthly where customer_id = '<acme>' and doc_class = 'invoice' order by all"
    january, february = published(out, query)
    assert pick(january, "value window_days threshold") == (0, 31, 0.99)
    assert february["value"] == pytest.approx(54 / 58)
    columns = "window_days produced_count threshold earlier_threshold status"
    assert pick(february, columns) == (29, 58, 0.6, 0.99, "green")
    assert len(published(out, "select distinct as_of_date from sla_daily")) == 3

    assert "had not finished" in statement("2024-03", expect=2).err
    assert "has not finished" in statement("2999-01", expect=2).err
    assert "2024-02, 2024-01" in statement("2023-12", expect=2).err
    assert "like 2025-03" in statement("2024-13", expect=2).err
    statement(output=out / "report.html" / "under a file", expect=2)
    marts = (out / "marts.duckdb").read_bytes()
    assert "is now closed" in statement().out
    assert (out / "marts.duckdb").read_bytes() == marts
    closed = page.read_text("utf-8")
    for words in ("93.1%", "99.0%, which the figure is below", "through 2024-02-09", "Within 0.5"):
        assert words in closed
    for words in ("rival", "deed", "<acme>", "Within 7", "still open", "since closing"):
        assert words not in closed

    run("2024-04-02", wrong)
    statement()
    assert page.read_text("utf-8") == closed

    run("2024-04-03", [])
    statement()
    before, _, rest = page.read_text("utf-8").partition('<section id="changes">')
    changes, _, after = rest.partition("</section>\n")
    assert before + after == closed
    assert "93.1%" in changes and "100.0%" in changes


def test_open_audits_hold_a_month_and_count_against_it(cli, load, tmp_path):
    documents = [document(f"{day} {n}", day) for day in DAYS[1:-1] for n in range(3)]
    load(
        documents=documents,
        extractions=[row(one["document_id"], "total", "1") for one in documents],
        # The last five days are too young to count against a rolling window.
        labels=[row(one["document_id"], "total", "1") for one in documents[:-15]],
        sla_targets=[{"threshold": 0.9}],
    )
    cli("build", "--out", tmp_path, "--as-of", "2024-03-01")
    assert published(tmp_path, "select status from sla_status") == [{"status": "green"}]
    [month] = published(tmp_path, "from sla_monthly")
    assert pick(month, "status status_cause") == ("yellow", "unlabelled_audits")

    page = tmp_path / "statement.html"
    command = [
        "statement",
        tmp_path,
        "--customer",
        "<acme>",
        "--month",
        "2024-02",
        "--output",
        page,
    ]
    assert "15 of invoice" in cli(*command, expect=2).err
    assert not page.exists()
    cli(*command, "--close-anyway")
    cli(*command)
    assert "drawn for audit and not audited: 15." in page.read_text("utf-8")

    load(labels=[row(documents[-1]["document_id"], "total", "1")])
    assert "Load 2 came after the marts" in cli(*command).err
    cli("withdraw", 2, "--out", tmp_path)
    command[5] = "2024-01"
    assert "Load 2 was withdrawn after the marts" in cli(*command, expect=2).err
