import hashlib
from collections import Counter
from datetime import date, timedelta
from statistics import fmean

import pyarrow as pa
import pytest
from scipy.stats import kstest

import goldline
from support import one, pick, published, row, rows_of, write_tables

AS_OF = date(2025, 3, 31)
NOTHING = pa.table(dict.fromkeys(["document_id", "field_name", "value"], pa.array([], pa.string())))


def ticket(document_id):
    return int(hashlib.md5(f"goldline:audit:{document_id}".encode()).hexdigest(), 16) / 16**32


def test_the_queue_is_uniform_and_keeps_what_it_issued(cli, tmp_path):
    def build(documents, labelled, as_of):
        labels = [row(document, "a", "x") for document in labelled]
        write_tables(
            tmp_path / "in",
            documents=documents,
            labels=labels,
            extractions=labels,
            sla_targets=[{"threshold": 0.95}],
            settings=[{"name": "review_capacity_per_day", "value": 100}],
        )
        cli(
            "run",
            tmp_path / "in",
            "--out",
            tmp_path,
            "--as-of",
            as_of,
            "--set",
            "audit_documents_per_day=20",
        )
        return {issued["document_id"]: issued for issued in published(tmp_path, "from audit_queue")}

    def documents(numbers):
        return [
            {"document_id": n, "processed_at": f"2025-03-{n % 21 + 1:02d} 12:00:00"}
            for n in numbers
        ]

    first = build(documents(range(4200)), ["none"], "2025-03-21")
    assert Counter(issued["sample_date"].day for issued in first.values()) == dict.fromkeys(
        range(1, 21), 20
    )
    assert kstest([int(document) / 4200 for document in first], "uniform").pvalue > 0.01
    assert 20 <= sum(issued["needs_second_annotator"] for issued in first.values()) <= 60

    # Each day gains a quarter, late, and loses some of its first documents.
    later = build(documents(range(200, 5250)), [min(first)], "2025-03-29")
    assert later.keys() >= first.keys()
    chances = {}
    for issued in published(tmp_path, "from audit_samples"):
        chances.setdefault(issued["sample_date"].day, set()).add(issued["chance"])
    assert all(len(of_day) == 1 for of_day in chances.values())
    # Uniform tickets: the 21st lowest of 200 is 21/201 on average.
    assert fmean(min(chances[day]) for day in range(1, 21)) == pytest.approx(21 / 201, abs=0.015)
    landed_late = [n for n in range(4200, 5250) if n % 21 < 20]
    assert (
        {n for n in landed_late if str(n) in later}
        == {n for n in landed_late if ticket(n) < min(chances[n % 21 + 1])}
        != set()
    )
    assert [document for document, issued in later.items() if issued["is_labelled"]] == [min(first)]
    [plan] = published(tmp_path, "from audit_plan")
    assert pick(plan, "backlog_count overdue_count is_cost_unusual") == (len(later) - 1, 399, True)
    assert published(tmp_path, "from alerts where alert_type = 'audit_backlog'")


def production(volumes, **more):
    return [
        {"document_id": f"{more} {age} {n}", "processed_at": AS_OF - timedelta(age), **more}
        for age, volume in enumerate(volumes, 1)
        for n in range(volume)
    ]


def test_the_draw_follows_volume_within_the_budget():
    documents = production([100] * 14 + [3100] + [100] * 15)
    scores = goldline.score(NOTHING, NOTHING, documents=documents, as_of_date=AS_OF)
    issued = Counter(queued["sample_date"] for queued in rows_of(scores, "audit_queue"))
    # A quarter of 17 goes to every day, and the rest by volume, of which the mean is 200.
    assert Counter(issued.values()) == {11: 29, 202: 1}
    assert not rows_of(scores, "input_issues", "issue_type like 'run%'")


def test_second_readings_are_chased():
    documents = production([17] * 20)
    labels = [row(document["document_id"], "a", "x") for document in documents]
    scores = goldline.score(labels, labels, documents=documents, as_of_date=AS_OF)
    doubles = len(rows_of(scores, "audit_queue", "needs_second_annotator"))
    assert pick(one(scores, "audit_plan"), "backlog_count second_reading_count") == (doubles,) * 2
    assert doubles > 20


@pytest.mark.parametrize("threshold", [0.95, 0.995])
def test_a_perfect_extractor_is_green_at_the_advised_rate(threshold):
    def scored(a_day):
        settings = {"audit_documents_per_day": a_day, "history_days": 1}
        queue = rows_of(goldline.score(NOTHING, NOTHING, **month, settings=settings), "audit_queue")
        labels = [row(q["document_id"], field, "x") for q in queue for field in "abcdefghij"]
        return goldline.score(labels, labels, **month, settings=settings)

    month = {"documents": production([60] * 30), "sla_targets": [{"threshold": threshold}]}
    month["as_of_date"] = AS_OF
    thin = scored(2)
    assert one(thin, "sla_status")["status"] == "yellow"
    assert one(thin, "sample_sizes")["shortfall"] > 0
    advised = one(thin, "audit_plan")["required_documents_per_day"]
    assert one(scored(advised), "sla_status")["status"] == "green"
