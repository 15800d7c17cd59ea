"""Nothing that is sent later erases an error, or moves it to another day or customer."""

import duckdb
import pytest

import goldline
from goldline.errors import InputError
from support import issues, outcomes, published, row

NOON = "2025-03-01 12:00:00"
TEN = [f"d{number}" for number in range(10)]


def listed(*names, at=NOON, **more):
    return [{"document_id": name, "processed_at": at, **more} for name in names]


def values(*names, value="x", **more):
    return [row(name, "a", value, **more) for name in names]


def three_days_pass(out, table, *times):
    changes = ", ".join(f"{time} = {time} - interval 3 day" for time in times)
    with duckdb.connect(out / "warehouse.duckdb") as connection:
        connection.execute(f"update goldline_store.{table} set {changes}")


def errors(out):
    query = """select document_id, outcome, processed_date::varchar from field_verdicts
        where outcome <> 'correct' order by 1"""
    return [tuple(found.values()) for found in published(out, query)]


def retry_count(out):
    found = published(out, "from input_issues where issue_type = 'retry_not_judged'")
    return sum(issue["row_count"] for issue in found)


# processed_at, extracted_at and the outcome of a right value
TIMES = {
    "at the limit": (NOON, "2025-03-03 12:00:00", "correct"),
    "a second past it": (NOON, "2025-03-03 12:00:01", "missed"),
    "in another zone": (NOON, "2025-03-03 13:00:00+02:00", "correct"),
    "before processing": (NOON, "2025-02-01 12:00:00", "correct"),
    "two dates on": ("2025-03-01", "2025-03-03", "correct"),
    "crashed, and sent three days later": ("2025-03-01", "2025-03-04", "missed"),
    "no time": (NOON, None, "correct"),
    "undated": (None, "2025-09-01", "correct"),
}


def test_a_row_past_the_limit_is_a_retry_in_production_alone():
    scores = goldline.score(
        labels=values(*TIMES),
        documents=[{"document_id": name, "processed_at": case[0]} for name, case in TIMES.items()],
        extractions=[
            row(name, "a", "x", extracted_at=case[1], run_id=run)
            for name, case in TIMES.items()
            for run in ("production", "candidate")
        ],
    )
    assert outcomes(scores, "run_id = 'production'") == {n: case[2] for n, case in TIMES.items()}
    assert set(outcomes(scores, "run_id = 'candidate'").values()) == {"correct"}
    assert issues(scores) == {"retry_not_judged": 2}


def test_missed_fields_that_are_sent_three_days_later_stay_missed():
    late = {"extracted_at": "2025-03-04 12:00:00"}
    scores = goldline.score(
        labels=[row(name, field, "x") for name in TEN[:3] for field in "ab"],
        documents=listed(*TEN[:4]),
        extractions=[
            *values("d0", "d1", "d3", extracted_at=NOON),
            row("d0", "b", "x", extracted_at=NOON),
            row("d1", "b", "x", **late),
            # A retry with no revision must not outrank a delivery that has one.
            row("d2", "a", "y", extracted_at=NOON, revision=1),
            row("d2", "a", "x", **late),
            row("d3", "b", "x", **late),
        ],
    )
    wanted = {"d0": "correct correct", "d1": "correct missed", "d2": "missed wrong"}
    assert outcomes(scores) == wanted
    assert issues(scores) == {"retry_not_judged": 3, "extraction_out_of_scope": 1}


def test_a_date_without_a_time_allows_its_whole_day():
    times = {"d0": "2025-03-01 23:59:00", "d1": "2025-03-02 02:00:00", "d2": "2025-03-01 14:00:00"}
    scores = goldline.score(
        labels=values(*TEN[:4]),
        documents=listed("d0", "d1", at="2025-03-01") + listed("d2", "d3"),
        extractions=[row(name, "a", "x", extracted_at=times.get(name)) for name in TEN[:4]],
        settings={"delivery_hours": 1},
    )
    assert outcomes(scores) == {"d0": "correct", "d1": "missed", "d2": "missed", "d3": "correct"}


def test_a_run_of_mostly_retries_stops_the_build_but_reprocessing_does_not():
    tables = {"labels": values("d0"), "documents": listed(*TEN[:3])}
    exported = values("d0", extracted_at=NOON) + values("d1", "d2", extracted_at="2025-04-01")
    with pytest.raises(InputError, match=r'2 rows, as for document_id "d1".*delivery_hours'):
        goldline.score(**tables, extractions=exported)

    again = [r for day in (1, 2) for r in values(*TEN[:3], extracted_at=f"2025-04-0{day}")]
    scores = goldline.score(**tables, extractions=values(*TEN[:3], value="y") + again)
    assert outcomes(scores) == {"d0": "wrong"}


def test_output_loaded_three_days_after_a_build_is_a_retry(load, cli, tmp_path):
    load(documents=listed(*TEN), extractions=values(*TEN[2:]))
    load(documents=listed("labelled"), labels=values("labelled"))
    load(documents=listed("export is late"))
    cli("build", "--out", tmp_path)
    load(extractions=values("d0"))
    load(documents=listed("never built"), labels=values("never built"))
    three_days_pass(tmp_path, "loads", "loaded_at")
    late = ["d1", "labelled", "export is late", "never built"]
    load(extractions=values(*late), labels=values(*TEN, *late))

    cli("build", "--out", tmp_path)
    assert errors(tmp_path) == [(name, "missed", "2025-03-01") for name in ("d1", "labelled")]
    assert retry_count(tmp_path) == 2


def test_a_loaded_document_keeps_its_first_readable_time(load, cli, tmp_path):
    wrong = values("d0", "d1", "d2", value="y")
    load(documents=listed("d0") + listed("d1", at="soon") + listed("d2", at=None))
    load(labels=values("d0", "d1", "d2"), extractions=wrong)
    note = load(documents=listed("d0", "d1", "d2", at="2025-05-01")).err
    assert 'ignored for 1 of these, such as "d0"' in note
    assert "ignored for 2" in load(documents=listed("d0", "d1", at="2025-01-01")).err
    assert "ignored" not in load(documents=listed("d0", at="2025-03-01T13:00:00+01:00")).err
    cli("build", "--out", tmp_path)
    assert [day for _, _, day in errors(tmp_path)] == ["2025-03-01", "2025-05-01", "2025-05-01"]


def test_one_id_is_never_loaded_for_two_customers(load, cli, tmp_path):
    load(documents=listed("d0"), labels=values("d0"), extractions=values("d0", value="north's"))
    load(documents=listed("d0", customer_id="north"))
    refusal = load(labels=values("d0", "d1", value="south's", customer_id="south"), expect=2).err
    assert '"d0" belongs to the customer "north" in load 2, and to "south" in this batch' in refusal
    both = listed("d2", customer_id="north") + listed("d2", customer_id="south")
    assert '"north" and "south"' in load(documents=both, expect=2).err

    assert "Load 3" in load(documents=listed("d0", customer_id="north", doc_class="memo")).out
    cli("build", "--out", tmp_path)
    query = "select customer_id, expected_value, extracted_value from field_verdicts"
    assert [tuple(v.values()) for v in published(tmp_path, query)] == [("north", "x", "north's")]
