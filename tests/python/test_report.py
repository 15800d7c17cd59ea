import math
import shutil

import pytest
from playwright.sync_api import sync_playwright

from support import published, row, write_tables

CHROMIUM = next(
    filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None
)
HOSTILE = "<script>alert(1)</script>{{ 7 * 7 }}"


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
    assert (
        open_page(out / "report.html").locator("#rule_metrics, #run_comparisons, #alerts").count()
        == 3
    )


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
    for name in ("mine.html", "report.html"):
        page = open_page(tmp_path / name)
        assert HOSTILE in page.inner_text("main")
        assert page.locator("script").count() == 0
