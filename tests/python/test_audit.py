from collections import Counter

from scipy.stats import kstest

from support import pick, published, row, write_tables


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

    later = build(documents(range(2000, 9000)), [min(first)], "2025-03-29")
    assert later.keys() >= first.keys()
    assert len(later) == 21 * 20
    assert [document for document, issued in later.items() if issued["is_labelled"]] == [min(first)]
    [plan] = published(tmp_path, "from audit_plan")
    names = "backlog_count overdue_count required_documents_per_day is_cost_unusual"
    assert pick(plan, names) == (419, 399, 16, True)
    assert published(tmp_path, "from alerts where alert_type = 'audit_backlog'")
