"""Labels that nobody could read, and errors that corrections removed. One build has every case."""

import pytest

import goldline
from support import entity, items, one, outcomes, pick, row, rows_of, spec

DAY = "2025-01-01"
FIX, BLURRED = {"is_correction": True}, {"is_unreadable": True}
GOLD, HITL = {"source": "customer_gold"}, {"source": "hitl_confirmed"}
P, Q, R = ({"annotator_id": name} for name in "pqr")
EARLY, LATE = ({"labeled_at": f"2025-01-0{day}"} for day in (1, 2))
FIRST, SECOND, THIRD = ({"revision": number} for number in (1, 2, 3))


def a(value, more=None):
    return [row(None, "a", value, **more or {})]


def n(value, more=None):
    return [row(None, "n", value, **more or {})]


def codes(values, more=None):
    return [row(None, "codes", value, **more or {}) for value in values.split()]


def table(*cells, more=None):
    return items(None, *({"name": name, "price": price} for name, price in cells), **more or {})


def nothing(more=None):
    return [row(None, None, None, **more or {})]


# name: (labels, extractions, outcomes but correct_absent, labels set aside)
UNREADABLE = {
    "by word": (a(" Illegible\u00a0") + n("1"), a("x") + n("3"), "wrong", 1),
    "by flag": (a("x", BLURRED) + n("1"), a("x") + n("1"), "correct", 1),
    "flag on a blank": (a(None, BLURRED), a("x"), None, 1),
    "nothing extracted": (n("unreadable"), [], None, 1),
    "model says it too": (a("illegible"), a("illegible"), None, 1),
    "only the model says it": (a("x"), a("illegible"), "wrong", 0),
    "part of a text": (a("illegible scan"), a("x"), "wrong", 0),
    "known to the taxonomy": ([row(None, "quality", "illegible")], [], "missed", 0),
    "unknown to the taxonomy": ([row(None, "quality", "unreadable")], [], None, 1),
    "entity": ([entity(None, "word", "illegible", 0)], [], "missed", 0),
    "list": (codes("k m illegible") + a("x"), codes("k z"), "missed", 3),
    "column": (table(("x", 1), ("y", "illegible")), table(("x", 1), ("z", 2)), "correct missed spurious", 2),
    "whole document": (nothing(BLURRED), a("x") + codes("k"), None, 7),
    "another could read it": (a("x", P | EARLY) + a("illegible", Q | LATE), a("y"), "wrong", 0),
    "most could not": (a("x", P) + a("illegible", Q) + a(None, R | BLURRED), a("x"), None, 1),
    "a correction cannot settle it": (a("illegible", P) + a("x", Q | FIX), a("x"), None, 1),
    "a correction cannot hide it": (a("x", P) + a("illegible", Q | FIX), a("y"), "wrong", 0),
    "read on a second try": (a("illegible", FIRST) + a("x", SECOND), a("y"), "wrong", 0),
    "review does not fill in": (a("illegible") + a("x", HITL), a("x"), None, 1),
}  # fmt: skip

# name: (labels, extractions, errors removed)
CORRECTED = {
    "own correction": (a("x") + a("y", FIX), a("Y"), 1),
    "later time": (a("x", EARLY) + a("y", LATE), a("y"), 1),
    "two fields": (a("x", FIRST) + n("1", FIRST) + a("y", SECOND) + n("5", SECOND), a("y") + n("5.0"), 2),
    "twice corrected": (a("x", FIRST) + a("z", SECOND) + a("y", THIRD), a("y"), 1),
    "there and back": (a("y", FIRST) + a("z", SECOND) + a("y", THIRD), a("y"), 0),
    "still wrong": (a("x") + a("z", FIX), a("y"), 0),
    "made wrong": (a("y") + a("x", FIX), a("y"), 0),
    "was within tolerance": (n("10") + n("11", FIX), n("11"), 0),
    "was an alternative": (a("x", FIRST) + a("y", FIRST) + a("y", SECOND), a("y"), 0),
    "was missed": (a("x") + a(None, FIX), [], 1),
    "was spurious": (n("1") + a("y", FIX), n("1") + a("y"), 1),
    "added by a revision": (n("1", FIRST) + a("y", SECOND), a("y"), 1),
    "was blank in other words": (a("n/a") + a(None, FIX), [], 0),
    "emptied": (a("x", FIRST) + codes("k m", FIRST) + nothing(SECOND), [], 3),
    "was unreadable": (a("illegible") + a("y", FIX), a("y"), 0),
    "by the customer": (a("x") + a("y", GOLD | FIX), a("y"), 1),
    "by two others": (a("x", P) + a("y", Q | FIX) + a("y", R | FIX), a("y"), 1),
    "lone correction lost": (a("x", P) + a("y", Q | FIX), a("y"), 0),
    "was outvoted anyway": (a("x", P) + a("y", P | FIX) + a("y", Q) + a("y", R), a("y"), 0),
    "not audited": (a("x", HITL | EARLY) + a("y", HITL | LATE), a("y"), 0),
    "revised list": (codes("k m", FIRST) + codes("k z", SECOND), codes("k z w"), 2),
    "added to a list": (codes("k") + codes("z", FIX), codes("k z"), 1),
    "table cell": (table(("x", 1), ("y", 2), more=FIRST) + table(("y", 3), ("x", 1), more=SECOND), table(("x", 1), ("y", 3)), 1),
}  # fmt: skip


@pytest.fixture(scope="module")
def scores():
    cases = UNREADABLE | CORRECTED
    labels, extractions = (
        [given | {"document_id": name} for name, case in cases.items() for given in case[side]]
        for side in (0, 1)
    )
    extractions += [given | {"run_id": "rerun"} for given in extractions]
    return goldline.score(
        extractions,
        labels,
        [
            spec("a"),
            spec("n", "number", "within_amount", 1),
            spec("quality", "category"),
            spec("word", "entity"),
            spec("codes", is_list=True),
            spec("items.name", is_list=True),
            spec("items.price", "number", is_list=True),
        ],
        documents=[
            {"document_id": name, "customer_id": name, "processed_at": DAY} for name in cases
        ],
        taxonomy=[{"field_name": "quality", "value": "illegible", "canonical_value": "poor"}],
        settings={"as_of_date": DAY, "history_days": 1},
    )


@pytest.mark.parametrize("run_id", ["production", "rerun"])
def test_an_unreadable_field_gets_no_verdict(scores, run_id):
    found = outcomes(scores, f"run_id = '{run_id}' and outcome <> 'correct_absent'")
    assert {name: found.get(name) for name in UNREADABLE} == {
        name: case[2] for name, case in UNREADABLE.items()
    }
    blanks = outcomes(scores, f"run_id = '{run_id}' and field_name = 'n'")
    assert not blanks.keys() & {"nothing extracted", "whole document"}


def test_unreadable_labels_are_counted_for_their_customer(scores):
    counted = scores.sql("""select customer_id, sum(row_count)::int as rows from input_issues
        where issue_type = 'unreadable_label' group by 1""").to_pylist()
    assert dict(pick(issue, "customer_id rows") for issue in counted) == {
        name: case[3] for name, case in UNREADABLE.items() if case[3]
    }
    assert not rows_of(scores, "input_issues", "issue_type = 'unparseable_label'")


def test_not_reading_a_value_is_disputed_but_is_no_disagreement(scores):
    where = "document_id = 'another could read it'"
    assert one(scores, "label_disputes", f"{where} and not is_winner")["answer"] == "(unreadable)"
    assert not rows_of(scores, "annotator_disagreements", where)


def test_errors_that_corrections_removed(scores):
    found = rows_of(scores, "sla_samples", "corrected_error_count > 0")
    assert dict(pick(sample, "customer_id corrected_error_count") for sample in found) == {
        name: case[2] for name, case in CORRECTED.items() if case[2]
    }


def test_every_other_value_is_judged(scores):
    scores._build.run(["goldline_every_label_is_judged", "goldline_every_extraction_is_judged"])
