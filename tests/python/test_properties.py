"""What must hold for any input, on seeded random ones."""

import itertools
import random

import pytest

import goldline
from goldline.engine.project import compiled_project
from support import assert_same_marts, entity, items, one, row, rows_of, spec

DOCUMENTS = 250
COLUMNS = ["a", "b", "c"]


def specs(tolerance=1):
    return [
        spec("total", "number", "within_amount", tolerance),
        spec("name"),
        spec("amounts", "number", "within_amount", tolerance, is_list=True),
        spec("tags", is_list=True),
        spec("place", "entity", "overlap", 0.5 if tolerance == 1 else 0.2),
        *(spec(f"items.{c}", "number", "within_amount", tolerance, is_list=True) for c in COLUMNS),
    ]


def random_side(chance):
    rows = []
    for document in map(str, range(DOCUMENTS)):
        rows.append(row(document, None, None))
        for field in ("total", "name"):
            rows += [row(document, field, chance.randrange(5))] * (chance.random() < 0.8)
        for field in ("amounts", "tags"):
            rows += [row(document, field, chance.randrange(6)) for _ in range(chance.randrange(5))]
        for _ in range(chance.randrange(4)):
            rows.append(entity(document, "place", "x" * chance.randint(2, 6), chance.randrange(6)))
        table = [
            {column: chance.randrange(7) for column in COLUMNS if chance.random() < 0.8}
            for _ in range(chance.randrange(5))
        ]
        rows += items(document, *table)
    return rows


@pytest.fixture(scope="module", params=[1, 2])
def inputs(request):
    chance = random.Random(request.param)
    extras = [{"confidence": c, "rule_id": r} for c in (0.5, 0.9, None) for r in "pq"]
    extractions = [extraction | chance.choice(extras) for extraction in random_side(chance)]
    return extractions, random_side(chance)


@pytest.fixture(scope="module")
def scores(inputs):
    return goldline.score(*inputs, specs())


def test_every_value_is_counted_once(inputs, scores):
    extracted, labelled = (sum(r["value"] is not None for r in side) for side in inputs)
    for mart in ("class_accuracy", "field_accuracy", "document_accuracy", "run_field_metrics"):
        rows = rows_of(scores, mart)
        assert sum(r["tp"] + r["fn"] for r in rows) == labelled
        assert sum(r["tp"] + r["fp"] for r in rows) == extracted


def test_shuffling_rows_changes_no_mart(inputs, scores):
    chance = random.Random(0)
    shuffled = goldline.score(*(chance.sample(side, len(side)) for side in (*inputs, specs())))
    assert_same_marts(
        lambda mart: scores[mart].to_pylist(),
        lambda mart: shuffled[mart].to_pylist(),
        compiled_project().marts,
    )


def test_labels_against_themselves_are_perfect(inputs):
    summary = one(goldline.score(inputs[1], inputs[1], specs()), "run_summary")
    assert summary["exact_match"] == summary["micro_f1"] == 1


def true_positives(scores):
    return [document["tp"] for document in scores.document_accuracy.to_pylist()]


def test_deleting_extractions_never_raises_recall(inputs, scores):
    chance = random.Random(0)
    fewer = goldline.score([r for r in inputs[0] if chance.random() < 0.8], inputs[1], specs())
    changes = {b - a for a, b in zip(true_positives(scores), true_positives(fewer), strict=True)}
    assert max(changes) == 0 > min(changes)


def test_loosening_a_tolerance_never_lowers_tp(inputs, scores):
    looser = goldline.score(*inputs, specs(2))
    changes = {b - a for a, b in zip(true_positives(scores), true_positives(looser), strict=True)}
    assert min(changes) == 0 < max(changes)


def units(rows, group):
    """Each document's items, as dicts of column to row. A list value is an item of one cell."""
    found = {str(document): {} for document in range(DOCUMENTS)}
    for number, value in enumerate(rows):
        if (value["field_name"] or "").partition(".")[0] == group:
            item = found[value["document_id"]].setdefault(value.get("item_id", number), {})
            item[value["field_name"]] = value
    return {document: list(table.values()) for document, table in found.items()}


def matches(truth, offered):
    if truth["field_name"] == "place":
        first, second = (set(range(v["span_start"], v["span_end"])) for v in (truth, offered))
        return 2 * len(first & second) >= len(first | second)
    return abs(truth["value"] - offered["value"]) <= (truth["field_name"] != "tags")


def worth(truth, offered):
    shared = truth.keys() & offered.keys()
    correct = sum(matches(truth[column], offered[column]) for column in shared)
    return (correct, len(shared)) if correct else (0, 0)


@pytest.mark.parametrize("group", ["amounts", "tags", "place", "items"])
def test_pairing_equals_the_brute_force_optimum(inputs, scores, group):
    offered, expected = (units(side, group) for side in inputs)
    query = f"""
        select document_id, count(*) filter (outcome = 'correct') as correct, count(*) as paired
        from field_verdicts
        where field_name like '{group}%' and outcome in ('correct', 'wrong') group by 1"""
    found = {r["document_id"]: (r["correct"], r["paired"]) for r in scores.sql(query).to_pylist()}
    for document, truths in expected.items():
        padded = offered[document] + [{}] * (len(truths) - len(offered[document]))
        best = max(
            tuple(map(sum, zip((0, 0), *map(worth, truths, order, strict=True), strict=True)))
            for order in itertools.permutations(padded, len(truths))
        )
        assert found.get(document, (0, 0)) == best, document


def test_rule_metrics_equal_scoring_with_and_without_each_rule(inputs, scores):
    extractions, labels = inputs
    variants = [r | {"run_id": f"{r['rule_id']} alone", "rule_id": None} for r in extractions]
    runs = {
        r["run_id"]: r for r in rows_of(goldline.score(variants, labels, specs()), "run_summary")
    }
    whole = one(scores, "run_summary")
    for rule, other in ("pq", "qp"):
        found, alone = one(scores, "rule_metrics", f"rule_id = '{rule}'"), runs[f"{rule} alone"]
        assert found["true_positives"] == alone["total_tp"]
        assert found["false_positives"] == alone["total_fp"]
        assert found["recall"] == alone["micro_recall"]
        without = runs[f"{other} alone"]
        assert found["f1_change_without"] == pytest.approx(without["micro_f1"] - whole["micro_f1"])
        assert found["unique_true_positives"] == whole["total_tp"] - without["total_tp"]
