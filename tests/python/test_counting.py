import json

import pytest

import goldline
from goldline.statistics import pairing
from support import entity, items, one, outcomes, pick, row, rows_of, spec

SPECS = [
    spec("codes", is_list=True),
    spec("amounts", "number", is_list=True),
    spec("near", "number", "within_amount", 1, is_list=True),
    spec("items.name", is_list=True),
    spec("items.count", "number", is_list=True),
    spec("items.price.amount", "number", is_list=True),
    *(spec(kind, "entity") for kind in ("person", "location", "group")),
    spec("span", "entity", "exact"),
    spec("clause", "entity", "overlap", "0.5"),
]


def listed(field, *values):
    return [row("", field, value) for value in values]


def table(*rows):
    return items("", *(dict(zip(["name", "count", "price.amount"], r, strict=False)) for r in rows))


# name: (labels, extractions, correct, wrong, missed, spurious)
CASES = {
    "no rows": (listed("codes", "K1", "K2"), [], 0, 0, 2, 0),
    "repeats": (listed("amounts", 20, 20), listed("amounts", 20, "20.0"), 2, 0, 0, 0),
    "one of four": (listed("codes", *"ABCD"), listed("codes", *"AXYZ"), 1, 0, 3, 3),
    "equal ones last": (listed("near", 100, 101), listed("near", 101, 102), 2, 0, 0, 0),
    "currencies": (listed("amounts", "5", "$5"), listed("amounts", "5 USD", "€5"), 2, 0, 0, 0),
    "other currency": (listed("amounts", "$5"), listed("amounts", "€5"), 0, 0, 1, 1),
    "one cell": (table(("bolt", 4, 2.5)), table(("bolt", 4, 2.8)), 2, 1, 0, 0),
    "reordered": (table(("bolt", 4), ("nut", 9)), table(("nut", 9), ("bolt", 4)), 4, 0, 0, 0),
    "crossed": (table(("bolt", 4), ("nut", 9)), table(("bolt", 9), ("nut", 4)), 2, 2, 0, 0),
    "nothing shared": (table(("bolt", 4)), table(("nut", 9)), 0, 0, 2, 2),
    "most paired cells": (table(("bolt", 4)), table(("bolt",), ("bolt", 5)), 1, 1, 0, 1),
    "list in an item": (table(("a", 1)) + table(("b",)), table(("b", 1)), 2, 0, 1, 0),
    "other type": ([entity("", "location", "Paris", 0)], [entity("", "person", "Paris", 0)], 0, 0, 1, 1),
    "two types": ([entity("", "group", "Jordan", 0)], [entity("", k, "Jordan", 0) for k in ("person", "group")], 1, 0, 0, 1),
    "text ignores place": ([entity("", "person", "Li", 0)], [entity("", "person", "Li", 9)], 1, 0, 0, 0),
    "offset 0": ([entity("", "span", "abcd", 0)], [entity("", "span", "abcd", 0)], 1, 0, 0, 0),
    "offset 0 is not none": ([entity("", "span", "abcd", 0)], listed("span", "abcd"), 0, 0, 1, 1),
    "half overlaps": ([entity("", "clause", "abcd", 0)], [entity("", "clause", "ab", 0)], 1, 0, 0, 0),
    "under half": ([entity("", "clause", "abcde", 0)], [entity("", "clause", "ab", 0)], 0, 0, 1, 1),
    "read and empty": ([row("", None, None)], [], 0, 0, 0, 0),
}  # fmt: skip


@pytest.fixture(scope="module")
def scores():
    labels, extractions = (
        [value | {"document_id": name} for name, case in CASES.items() for value in case[side]]
        for side in (0, 1)
    )
    return goldline.score(extractions, labels, SPECS)


@pytest.mark.parametrize("name", CASES)
def test_case(scores, name):
    document = one(scores, "document_accuracy", f"document_id = '{name}'")
    counts = pick(document, "correct_count wrong_count missed_count spurious_count")
    assert counts == CASES[name][2:]
    assert document["is_exact_match"] == document["is_correct"] == (sum(counts[1:]) == 0)


def test_confusions_and_failures(scores):
    assert pick(one(scores, "confusions"), "expected got value_count") == ("location", "person", 1)
    failure = one(scores, "failures", "document_id = 'other type'")
    assert json.loads(failure["got"]) == [
        {"field_name": "person", "value": "Paris", "span_start": 0, "span_end": 5}
    ]
    assert one(scores, "failures", "document_id = 'no rows'")["got"] == "[]"
    imperfect = {name for name, case in CASES.items() if sum(case[3:])}
    assert {failure["document_id"] for failure in rows_of(scores, "failures")} == imperfect


def test_abstaining_earns_nothing():
    specs = [spec("total", "number"), *(spec(f"field {n}") for n in range(9))]
    found = one(goldline.score([], [row("d", "total", "40")], specs), "class_accuracy")
    names = "accuracy document_accuracy accuracy_with_absent null_baseline_accuracy lift_over_null"
    assert pick(found, names) == (0, 0, 0.9, 0.9, 0)
    assert found["precision"] is None


def test_every_ratio_follows_its_definition():
    kinds = (
        [("x", "x")] * 7 + [("x", "y")] * 3 + [("x", None)] * 2 + [(None, "y")] + [(None, None)] * 4
    )
    labels, extractions = ([row(n, "a", k[side]) for n, k in enumerate(kinds)] for side in (0, 1))
    scores = goldline.score(extractions, labels, [spec("a", is_required=False)])
    expected = {
        "accuracy": 7 / 13,
        "accuracy_with_absent": 11 / 17,
        "precision": 7 / 11,
        "recall": 7 / 12,
        "f1": 14 / 23,
        "presence_precision": 10 / 11,
        "presence_recall": 10 / 12,
        "null_baseline_accuracy": 5 / 17,
    }
    for mart in ("field_accuracy", "class_accuracy"):
        assert {name: one(scores, mart)[name] for name in expected} == expected
    assert one(scores, "class_accuracy")["document_accuracy"] == 1
    assert one(scores, "run_summary")["exact_match"] == 11 / 17


def test_a_type_that_was_never_found_lowers_macro_f1():
    labels = [entity("d", "person", "Li", 0), entity("d", "date", "May", 9)]
    scores = goldline.score(labels[:1], labels)
    assert one(scores, "run_field_metrics", "field_name = 'date'")["recall"] == 0
    assert one(scores, "run_summary")["macro_f1"] == 0.5


def test_ties_go_to_the_higher_confidence():
    extractions = [
        row("d", field, 5, confidence=c) for field in ("near", "codes") for c in (0.2, 0.9)
    ]
    scores = goldline.score(extractions, [row("d", "near", 6), row("d", "codes", 5)], SPECS)
    assert outcomes(scores, "confidence = 0.9") == {"d": "correct correct"}


def test_fifty_thousand_entities_in_one_document():
    labels = [entity("d", "person", f"name {n % 7}", 10 * n) for n in range(50_000)]
    summary = one(goldline.score(labels[100:], labels, SPECS), "run_summary")
    assert pick(summary, "total_tp total_fp total_fn") == (49_900, 0, 100)


def test_a_thousand_row_invoice_is_paired_optimally():
    # Pairing the equal amounts would leave the two ends over.
    specs = [spec("items.price", "number", "within_amount", 1, is_list=True)]
    labels, extractions = (items("d", *({"price": n + s} for n in range(1000))) for s in (0, 1))
    assert one(goldline.score(extractions, labels, specs), "run_summary")["total_tp"] == 1000


def test_past_the_pairing_limit_the_document_is_named():
    values = [row("huge", "near", n) for n in range(5001)]
    with pytest.raises(goldline.InputError, match=r'"huge".*5001.*pairing_limit'):
        goldline.score(values, values, SPECS)


def test_a_search_that_would_not_fit_in_memory_names_the_document(monkeypatch):
    monkeypatch.setenv("GOLDLINE_MEMORY_LIMIT", "300MB")
    rows = items("huge", *({"sku": number} for number in range(2000)))
    with pytest.raises(goldline.InputError, match=r'"huge".*400 MB.*GOLDLINE_MEMORY_LIMIT'):
        goldline.score(rows, rows)


def test_large_searches_reach_the_solver_one_at_a_time(monkeypatch):
    solve, sizes = pairing.solve, []

    def count_documents(rows):
        sizes.append(len(rows["document_key"].unique()))
        return solve(rows)

    monkeypatch.setattr(pairing, "solve", count_documents)
    rows = [cell for name in "de" for cell in items(name, *[{"quantity": 1}] * 1100)]
    assert one(goldline.score(rows, rows), "run_summary")["total_tp"] == 2200
    assert sizes == [1, 1]
