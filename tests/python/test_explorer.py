import shutil
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect, sync_playwright

import goldline
from goldline.report.explorer import tables
from goldline.report.explorer.page import published_explorer
from support import entity, items, published, row, spec, write_tables

CHROMIUM = next(
    filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None
)
HOSTILE = "</script><img src=x onerror=alert(1)>{{ 7 * 7 }}&#?"
ERRORS = "field_verdicts where error_kind is not null"
LONG = "😀 clause " * 900
TEXT = "😀 Ada met Acme"


@pytest.fixture(scope="module")
def browser():
    if not CHROMIUM:
        pytest.skip("there is no Chromium on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def visit(browser):
    page, troubles = browser.new_page(viewport={"width": 375, "height": 700}), []
    page.on("console", lambda message: troubles.append(message.text))
    page.on("pageerror", lambda error: troubles.append(error))
    page.on(
        "request",
        lambda sent: sent.url.startswith(("file:", "data:", "blob:")) or troubles.append(sent.url),
    )

    def go(path, view="overview", **filters):
        page.goto(f"{path.as_uri()}#{view}?{urlencode(filters)}")
        page.wait_for_selector(f"main[data-view={view}]")
        assert page.evaluate("document.documentElement.scrollWidth") <= 375
        return page

    yield go
    page.close()
    assert not troubles


def count(out, rows):
    return published(out, f"select count(*) as found from {rows}")[0]["found"]


def cells(page, place, title):
    return page.locator(f'{place} td[data-title="{title}"]')


def test_an_alert_leads_to_its_errors_and_a_document(demo, visit):
    out = demo / "out"
    page = visit(out / "report.html")
    windows = published(
        out, "select wrong_count + missed_count + spurious_count as n from sla_status"
    )
    assert sorted(page.locator(".card p a").all_inner_texts()) == sorted(
        f"{w['n']} errors" for w in windows
    )
    assert page.locator(".card canvas").count() == len(windows)

    page.locator("#alerts tr", has_text="accuracy of end_date fell").get_by_role("link").click()
    behind = f"""{ERRORS} and run_id = 'production' and label_basis = 'audited' and doc_class = 'sow'
        and customer_id = 'example_south' and field_name = 'end_date' and processed_date > '2026-06-23'"""
    expect(page.locator("h1")).to_have_text(f"{count(out, behind)} errors")
    page.reload()
    expect(page.locator("#values .dt-info")).to_have_text(f"1 to 25 of {count(out, behind)}")
    assert not page.locator("#limit").count()

    document = page.locator("#values td a").first.inner_text()
    page.locator("#values td a").first.click()
    expect(page.locator("h1")).to_have_text(document)
    own = f"document_id = '{document}'"
    assert page.locator(".answer.bad").count() == count(out, f"{ERRORS} and {own}")
    assert page.locator(".answer.good").count() == count(
        out, f"field_verdicts where {own} and outcome = 'correct'"
    )


def test_filters_and_confusions_count_as_the_marts_do(demo, visit):
    out = demo / "out"
    page = visit(out / "report.html", "errors", run="current")
    ranked = published(
        out,
        f"select count(*) as n from {ERRORS} and run_id = 'current' group by field_name order by n desc limit 8",
    )
    assert cells(page, "#by-field", "Errors").all_inner_texts() == [
        str(field["n"]) for field in ranked
    ]
    [top] = published(
        out,
        "select sum(value_count) as n from confusions where run_id = 'current' group by field_name, expected, got order by n desc limit 1",
    )
    page.locator("#confusions td a").first.click()
    expect(page.locator("h1")).to_have_text(f"{top['n']} errors")
    page.go_back()
    page.select_option("[name=class]", "sow")
    expect(page.locator("h1")).to_have_text(
        f"{count(out, ERRORS + ''' and run_id = 'current' and doc_class = 'sow' ''')} errors"
    )
    page.fill("[name=text]", "USD")
    page.keyboard.press("Enter")
    found = f"{ERRORS} and run_id = 'current' and doc_class = 'sow' and concat(expected_value, extracted_value) ilike '%usd%'"
    expect(page.locator("h1")).to_have_text(f"{count(out, found)} errors")


def test_two_runs_rules_and_issues(demo, visit):
    out = demo / "out"
    page = visit(out / "report.html")
    page.get_by_text("fails the gate").click()
    broke = "value_changes where run_id = 'bad_candidate' and change = 'broke'"
    expect(page.locator("#totals")).to_contain_text(f"broke {count(out, broke)} values")
    page.locator("#moved tr", has_text="end_date").first.locator("[data-title=Broken] a").click()
    in_field = count(out, f"{broke} and field_name = 'end_date' and doc_class = 'sow'")
    expect(page.locator("#changes .dt-info")).to_have_text(f"1 to 25 of {in_field}")
    visit(out / "report.html", "rules")
    assert cells(page, "#rules", "Run").count() == count(
        out, "rule_metrics semi join (from rule_metrics where matches > 0) using (run_id)"
    )
    visit(out / "report.html", "issues")
    expect(page.locator(".dt-info")).to_contain_text(f"of {count(out, 'input_issues')}")


def test_past_its_limit_the_page_shares_its_room_and_counts_everything(
    demo, visit, monkeypatch, tmp_path
):
    out, path = demo / "out", tmp_path / "page.html"
    monkeypatch.setattr(tables, "MOST_ERRORS", 1000)
    path.write_text(published_explorer(out), encoding="utf-8")
    page = visit(path, "errors")
    expect(page.locator("#limit")).to_contain_text(
        f"shows 1,000 of these {count(out, ERRORS):,} errors"
    )
    page.select_option("[name=run]", "good_candidate")
    expect(page.locator("#limit")).to_contain_text(f"goldline errors {out} --run=good_candidate")
    # An even sample would give this run about 30.
    assert int(page.inner_text("#values .dt-info").split()[-1]) > 100
    visit(path, "errors", text="usd")
    expect(page.locator("h1")).to_contain_text("At least")


@pytest.fixture
def inputs():
    labels = [
        row(HOSTILE, HOSTILE, "a"),
        row("long", "terms", LONG + "30 days" + LONG),
        row("typo", "street", "Hihg St"),
    ]
    labels += [
        row("loose", "street", "Low-St."),
        *items("table", {"name": "tea", "price": "3"}),
        entity("story", "person", "Ada", 2),
    ]
    answers = [row("typo", "street", "High St")]
    own = [
        row(HOSTILE, HOSTILE, HOSTILE),
        row("long", "terms", LONG + "60 days" + LONG),
        row("loose", "street", "Low St"),
    ]
    own += [*items("table", {"name": "tea", "price": "8"}), entity("story", "firm", "Ada", 2)]
    specs = [spec(name) for name in (HOSTILE, "terms", "street", "items.name", "items.price")]
    return {
        "labels": labels,
        "extractions": [one | {"run_id": HOSTILE} for one in answers + own] + [one | {"run_id": "b"} for one in answers + labels[:2] + labels[3:]],
        "field_specs": specs + [spec(kind, "entity") for kind in ("person", "firm")],
        "documents": [{"document_id": name, "text": TEXT, "language": language} for name, language in [("story", HOSTILE), ("long", HOSTILE), ("typo", "en")]],
    }  # fmt: skip


def test_scores_write_a_page_that_marks_values_and_keeps_them_text(inputs, visit, tmp_path):
    with goldline.score(**inputs) as scores:
        path, summary = scores.write_report(tmp_path / "page.html"), scores._repr_html_()
    assert "<img" not in summary and summary.index("<th>b</th>") < summary.index("<th>&lt;/script")
    page = visit(path)
    assert cells(page, "#runs", "Run").locator("a").all_inner_texts() == ["b", HOSTILE]
    expect(cells(page, "#runs", "Lead over the next").first).to_have_text("not proven")
    page.locator("#runs").get_by_role("link", name=HOSTILE).click()
    expect(page.locator("h1")).to_have_text("7 errors")
    assert page.locator("#values tr", has_text="terms").locator("mark").all_inner_texts() == [
        "3",
        "6",
    ]
    page.locator("#clearable td a").click()
    expect(cells(page, "#values", "Expected")).to_have_text(["Low-St."])
    visit(path, "errors").get_by_text("person → firm").click()
    expect(page.locator("h1")).to_have_text("1 error")

    visit(path, "document", document="story")
    assert page.locator(".passage mark").all_inner_texts() == ["Ada", "Ada"]
    assert page.locator(".passage .badge").count() == 3
    visit(path, "document", document="table")
    expect(page.locator("#items .bad")).to_have_text(["8"])
    visit(path, "document", document=HOSTILE)
    expect(page.locator(".bad")).to_have_text([HOSTILE])
    visit(path, "slices", run=HOSTILE).locator("td").get_by_role("link", name=HOSTILE).click()
    expect(page.locator("h1")).to_have_text("3 errors")


def test_an_exported_correction_loads_and_wins(inputs, cli, visit, tmp_path):
    cli("load", write_tables(tmp_path / "in", **inputs), "--out", tmp_path)
    cli("build", "--out", tmp_path)
    page = visit(tmp_path / "report.html", "suspects")
    page.get_by_role("checkbox").check()
    with page.expect_download() as download:
        page.get_by_role("button", name="Export 1 correction").click()
    download.value.save_as(tmp_path / "fixes" / download.value.suggested_filename)
    assert count(tmp_path, f"{ERRORS} and document_id = 'typo'") == 2
    cli("load", tmp_path / "fixes", "--out", tmp_path)
    cli("build", "--out", tmp_path)
    assert count(tmp_path, "field_verdicts where document_id = 'typo' and outcome = 'correct'") == 2
