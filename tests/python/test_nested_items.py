"""Rows of an array inside a line item belong to that item."""

import itertools
import random

import goldline
from support import outcomes


def order(name, *skus):
    return {"name": name, "lines": [{"sku": sku} for sku in skus]}


def test_a_line_counts_only_under_its_own_order():
    truth = [order("A", "x"), order("B", "y")]
    cases = {
        "reordered": (truth, [order("B", "y"), order("A", "x")]),
        "swapped": (truth, [order("A", "y"), order("B", "x")]),
        "merged": (truth, [order("A", "x", "y")]),
        "stray": (truth, [order("A", "y"), order("B", "x"), {"name": "C", "lines": {"sku": "x"}}]),
        "twins": ([order("A", "x"), order("A", "y")], [order("A", "y"), order("A", "x")]),
    }
    labels, extractions = (
        [{"document_id": name, "orders": sides[side]} for name, sides in cases.items()]
        for side in (0, 1)
    )
    assert outcomes(goldline.score(extractions, labels)) == {
        "reordered": "correct correct correct correct",
        "swapped": "correct correct missed missed spurious spurious",
        "merged": "correct correct missed missed spurious",
        "stray": "correct correct missed missed spurious spurious spurious spurious",
        "twins": "correct correct correct correct",
    }


def random_rows(chance, depth):
    return [
        ({"name": chance.choice("abc")} if depth == 1 or chance.random() < 0.8 else {})
        | ({"rows": random_rows(chance, depth - 1)} if depth > 1 else {})
        for _ in range(chance.randint(1, 3))
    ]


def most_correct(truths, answers):
    def worth(truth, answer):
        is_same = "name" in truth and truth["name"] == answer.get("name")
        return is_same + most_correct(truth.get("rows", []), answer.get("rows", []))

    padded = answers + [{}] * (len(truths) - len(answers))
    return max(
        sum(map(worth, truths, chosen, strict=True))
        for chosen in itertools.permutations(padded, len(truths))
    )


def test_pairing_three_levels_equals_the_brute_force_optimum():
    chance = random.Random(3)
    labels, extractions = (
        [{"document_id": str(number), "rows": random_rows(chance, 3)} for number in range(40)]
        for _ in range(2)
    )
    found = goldline.score(extractions, labels).document_accuracy.to_pylist()
    assert {document["document_id"]: document["tp"] for document in found} == {
        truth["document_id"]: most_correct(truth["rows"], answer["rows"])
        for truth, answer in zip(labels, extractions, strict=True)
    }
