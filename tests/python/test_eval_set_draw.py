"""The eval-set draw follows production's mix of customers."""

from collections import Counter

import pytest

import goldline
from support import pick, row, rows_of, write_tables


def tables(customers):
    """`customers` maps a name to its numbers of produced and of audited documents."""
    documents, labels = [], []
    for name, (produced, audited) in customers.items():
        documents += [
            {
                "document_id": f"{name} {number}",
                "customer_id": name,
                "processed_at": "2026-01-05" if number < produced else None,
            }
            for number in range(max(produced, audited))
        ]
        labels += [row(f"{name} {number}", "a", "x") for number in range(audited)]
    return {"extractions": labels, "labels": labels, "documents": documents}


def draw(customers):
    scores = goldline.score(**tables(customers), settings={"eval_set_size": 100})
    return rows_of(scores, "eval_set_draw")


def test_a_large_customer_has_its_share_beside_many_small_ones():
    small = {f"small {number}": (3, 3) for number in range(230)}
    drawn = draw({"large": (310, 40), "curated": (0, 50)} | small)
    counts = Counter(found["customer_id"] for found in drawn)
    assert (len(drawn), counts["large"], counts["curated"], len(counts)) == (100, 31, 0, 70)
    assert {found["class_shortfall"] for found in drawn} == {0}


SHORT = {"short": (310, 15), "none": (90, 0), "a": (400, 200), "b": (200, 200)}


def test_places_that_a_customer_cannot_fill_go_to_the_others_and_are_counted():
    drawn = draw(SHORT)
    counts = Counter(pick(found, "customer_id customer_shortfall") for found in drawn)
    # The other 85 places split two to one.
    assert counts == {
        ("short", 16): 15,
        ("a", 0): pytest.approx(56.7, abs=1),
        ("b", 0): pytest.approx(28.3, abs=1),
    }
    assert (len(drawn), {found["class_shortfall"] for found in drawn}) == (100, {16 + 9})


def test_the_command_names_the_customers_that_are_short(cli, tmp_path):
    write_tables(tmp_path, **tables(SHORT))
    printed = cli("draw-set", tmp_path, "--name", "v1", "--size", 100).out
    lines = [line.split()[1:] for line in printed.partition("too few audits")[2].splitlines()]
    assert [line for line in lines if line[1:] and line[1].endswith("%")] == [
        ["short", "31.0%", "31", "15", "16"],
        ["none", "9.0%", "9", "0", "9"],
    ]
