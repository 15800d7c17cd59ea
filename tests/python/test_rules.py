import pytest

import goldline
from support import entity, one, pick, row, rows_of, spec


@pytest.fixture(scope="module")
def scores():
    labels = [
        entity(n, "person", name, at) for n in range(20) for name, at in [("Li", 0), ("Wu", 5)]
    ]
    labels += [row(n, "total", "5") for n in range(20)]
    extractions = [
        extraction
        for n in range(20)
        for extraction in [
            entity(n, "person", "Li", 0, rule_id="short"),
            entity(n, "person", "Li", 0, rule_id="capital"),
            entity(n, "person", "Wu", 5, rule_id="capital"),
            row(n, "total", "5", rule_id="sum", confidence=0.5),
            row(n, "total", "9", rule_id="largest", confidence=0.9),
        ]
    ]
    rules = [{"rule_id": "idle", "rule_name": "Never fires"}]
    return goldline.score(
        extractions, labels, [spec("person", "entity"), spec("total")], rules=rules
    )


def test_each_rule_is_judged_alone(scores):
    names = "matches true_positives false_positives total_expected unique_true_positives"
    assert {rule["rule_id"]: pick(rule, names) for rule in rows_of(scores, "rule_metrics")} == {
        "short": (20, 20, 0, 60, 0),
        "capital": (40, 40, 0, 60, 20),
        "sum": (20, 20, 0, 60, 20),
        "largest": (20, 0, 20, 60, 0),
        "idle": (0, 0, 0, 60, 0),
    }
    idle = one(scores, "rule_metrics", "rule_id = 'idle'")
    assert pick(idle, "rule_name precision recall f1_change_without") == ("Never fires", None, 0, 0)


def test_dropping_a_rule_that_masks_a_right_value_raises_f1(scores):
    # With it, a document has tp 2 of 5 extractions and 3 labels; without it, tp 3 of 4.
    change = one(scores, "rule_metrics", "rule_id = 'largest'")["f1_change_without"]
    assert change == pytest.approx(6 / 7 - 4 / 8)


def test_precision_bound_counts_documents(scores):
    low = one(scores, "rule_metrics", "rule_id = 'capital'")["precision_low"]
    assert low == pytest.approx(20 / (20 + 1.959964**2))


def test_ten_samples_a_rule(scores):
    samples = rows_of(scores, "rule_samples", "rule_id = 'largest'")
    assert [pick(s, "sample_number outcome") for s in samples] == [
        (n, "wrong") for n in range(1, 11)
    ]
