import math
import shutil

import pypdfium2
import pytest
from playwright.sync_api import sync_playwright

from goldline.cli.main import main
from support import published, row, write_tables

CHROMIUM = next(
    filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None
)
HOSTILE = "<script>alert(1)</script>{{ 7 * 7 }}"
LONG = "counterparty_registered_office_address.postal_code_" + "x" * 40


@pytest.fixture
def open_page():
    if not CHROMIUM:
        pytest.skip("there is no Chromium on the PATH")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM)
        troubles = []

        def visit(path):
            page = browser.new_page(viewport={"width": 375, "height": 700})
            page.on("console", lambda message: troubles.append(message.text))
            page.on("pageerror", lambda error: troubles.append(error))
            page.on("request", lambda sent: sent.url == path.as_uri() or troubles.append(sent.url))
            page.goto(path.as_uri())
            assert page.evaluate("document.documentElement.scrollWidth") <= 375
            return page

        yield visit
        assert not troubles


def shown(share):
    return f"{math.floor(share * 1000 + 1e-9) / 10}%"


def test_the_page_shows_the_marts_figures_and_needs_nothing(demo, open_page):
    out, own = demo / "out", "where customer_id = 'example_north'"
    page = open_page(out / "example_north.html")
    sections = page.eval_on_selector_all("section", "all => all.map(one => one.id)")
    assert sections == ["standing", "trend", "heatmap", "errors", "sample", "calibration", "method"]
    windows = published(out, f"from sla_status {own} order by doc_class")
    assert page.locator(".figure").all_inner_texts() == [
        shown(window["value"]) for window in windows
    ]
    assert len(set(page.locator("#standing .badge").all_inner_texts())) == 3
    fields = published(out, f"from sla_field_status {own} order by field_name, doc_class")
    assert [text for text in page.locator(".heatmap td").all_inner_texts() if text] == [
        ("▼ " if field["status"] == "red" else "") + shown(field["value"]) for field in fields
    ]
    approved = published(
        out, f"from window_calibration_summary {own} and label_basis = 'audited' order by doc_class"
    )
    assert page.locator("#calibration strong").all_inner_texts() == [
        f"{shown(summary['auto_approved_accuracy'])} were right" for summary in approved
    ]
    assert "Not yet proven" in page.inner_text("#standing")
    assert "within noise" not in page.inner_text("header").lower()
    for window, line in zip(windows, page.locator("#sample tbody tr").all(), strict=True):
        counts = [f"{window[name + '_count']:,}" for name in ("produced", "issued", "document")]
        cells = line.locator("td").all_inner_texts()
        assert [*cells[:3], cells[4], cells[6]] == [*counts, "2026-06-29", "Goldline, at random"]
    assert "Generated example data" in page.inner_text("header")


@pytest.fixture
def two_customers(cli, tmp_path):
    names = {"mine": HOSTILE, "rival": "rival_field"}
    write_tables(
        tmp_path / "in",
        labels=[row(f"{who} doc", field, f"{who} secret") for who, field in names.items()],
        extractions=[row(f"{who} doc", field, HOSTILE) for who, field in names.items()],
        documents=[
            {
                "document_id": f"{who} doc",
                "customer_id": who,
                "processed_at": "2025-03-31",
                "model_version": f"{who} model",
            }
            for who in names
        ],
    )
    cli("run", tmp_path / "in", "--out", tmp_path, "--as-of", "2025-03-31")

    def report(*options):
        cli("report", tmp_path, "--customer", "mine", "--output", tmp_path / "mine.html", *options)
        return (tmp_path / "mine.html").read_text()

    return report


def test_a_report_holds_one_customer_and_values_only_on_request(two_customers, cli, tmp_path):
    plain, with_values = two_customers(), two_customers("--include-values")
    assert "rival" not in plain + with_values
    assert "mine secret" not in plain and "mine doc" not in plain and "mine secret" in with_values
    assert "No audited value in the current window has a confidence" in plain
    cli("report", tmp_path, "--customer", "typo", "--output", tmp_path / "x.html", expect=2)


def test_a_report_asserts_no_policy_that_was_not_set(demo, cli, tmp_path):
    rows = [row(number, "a", "x", confidence=0.9) for number in range(3)]
    documents = [{"document_id": number, "processed_at": "2025-03-31"} for number in range(9)]
    write_tables(tmp_path / "in", labels=rows, extractions=rows, documents=documents)
    cli("run", tmp_path / "in", "--out", tmp_path, "--as-of", "2025-03-31")
    cli("report", tmp_path, "--customer", "default", "--output", tmp_path / "page.html")
    page = (tmp_path / "page.html").read_text()
    assert "85.0% or more:" in page and "automatic" not in page
    assert "Goldline did not draw" in page
    assert "approved automatically" in (demo / "out/example_north.html").read_text()


def test_names_and_values_are_text(two_customers, open_page, tmp_path):
    two_customers("--include-values")
    page = open_page(tmp_path / "mine.html")
    assert HOSTILE in page.inner_text("main")
    assert page.locator("script").count() == 0


@pytest.fixture(scope="module")
def young_contract(tmp_path_factory):
    """Five days of three classes. Each has 20 fields, of which only LONG is ever wrong."""
    folder = tmp_path_factory.mktemp("young")
    documents, labels, extractions = [], [], []
    for doc_class, size, wrong in [("deed", 100, 30), ("lease", 100, 100), ("will", 5, 0)]:
        for number in range(size):
            name, day = f"{doc_class} {number}", f"2025-03-{27 + number % 5}"
            documents.append({"document_id": name, "doc_class": doc_class, "processed_at": day})
            right = [row(name, f"field_{field}", "x") for field in range(19)]
            labels += [*right, row(name, LONG, "x")]
            extractions += [*right, row(name, LONG, "y" if number < wrong else "x")]
    write_tables(
        folder / "in",
        documents=documents,
        labels=labels,
        extractions=extractions,
        sla_targets=[
            {"doc_class": doc_class, "threshold": threshold, "window_days": 14}
            for doc_class, threshold in [("deed", 0.9), ("lease", 0.99), ("will", 0.9)]
        ],
    )
    for command in (
        ["run", folder / "in", "--out", folder, "--as-of", "2025-03-31"],
        ["report", folder, "--customer", "default", "--output", folder / "page.html"],
    ):
        assert main([str(word) for word in command]) == 0
    return folder / "page.html"


def test_a_missed_class_and_a_weak_field_are_named(young_contract, open_page):
    page = open_page(young_contract)
    assert "below target (lease)" in page.inner_text("header")
    met = page.locator("#standing .card", has_text="deed").inner_text()
    assert "✓ Met" in met and f"{LONG} (70.0%)" in met
    assert f"{LONG} ▼ 70.0%" in page.inner_text("#errors")


def test_figures_stay_in_view_beside_a_long_name(young_contract, open_page):
    page = open_page(young_contract)
    for cells in (".heatmap td", ".errors td"):
        edges = page.eval_on_selector_all(
            cells, "all => all.map(e => e.getBoundingClientRect().right)"
        )
        assert max(edges) <= 375


def test_the_trend_fits_the_data_and_names_its_window(young_contract, open_page):
    trend = open_page(young_contract).locator("#trend .card", has_text="deed")
    dates = [text for text in trend.locator("svg text").all_text_contents() if "%" not in text]
    assert dates == [f"{day} Mar" for day in range(27, 32)]
    assert "14-day figure" in trend.inner_text()


def test_only_a_clipped_interval_is_marked(young_contract, open_page):
    page = open_page(young_contract)
    for section, doc_class, is_clipped in [
        ("standing", "deed", False),
        ("standing", "will", True),
        ("trend", "will", True),
    ]:
        card = page.locator(f"#{section} .card", has_text=doc_class)
        assert ("past the axis" in card.inner_text()) == is_clipped
        assert (card.locator(".mark-symbol.role-mark").count() == 2) == is_clipped


def test_no_printed_page_parts_a_heading_from_its_section(demo, open_page):
    page = open_page(demo / "out/example_north.html")
    # Mark each heading and the start of its content in the text, without moving anything.
    count = page.evaluate("""() => {
        const headings = [...document.querySelectorAll("h2, section > h3")];
        const content = [...document.querySelectorAll(".card h3, tbody tr > :first-child, li")];
        const mark = (element, text) => element.insertAdjacentHTML(
            "afterbegin", `<span style="font-size: 2px">[${text}]</span>`);
        headings.forEach((heading, number) => {
            mark(heading, number);
            const follows = e => heading.compareDocumentPosition(e) & e.DOCUMENT_POSITION_FOLLOWING;
            mark(content.find(follows), number);
        });
        return headings.length;
    }""")
    assert count > 7
    for height in range(200, 300, 10):
        sheets = pypdfium2.PdfDocument(page.pdf(width="210mm", height=f"{height}mm"))
        texts = [sheet.get_textpage().get_text_range() for sheet in sheets]
        for number in range(count):
            assert any(text.count(f"[{number}]") == 2 for text in texts), (height, number)
