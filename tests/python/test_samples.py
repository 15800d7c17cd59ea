"""Samples are the rows with the lowest hashes, as a plain sort in Python finds them."""

from hashlib import md5

import pytest

import goldline
from support import row, rows_of

CLASSES = {"large": [f"l{n}" for n in range(3000)], "small": ["s1", "s2", "s3"]}


def lowest(names, size, salt=""):
    return sorted(names, key=lambda name: md5(f"{salt}{name}".encode()).hexdigest())[:size]


@pytest.mark.parametrize("size", [0, 1, 40, 5000])
def test_drawn_sets_and_rule_samples(size):
    members = [(kind, name) for kind, names in CLASSES.items() for name in names]
    scores = goldline.score(
        [row(name, "a", "x", rule_id=kind) for kind, name in members],
        [row(name, "a", "x") for _, name in members],
        documents=[{"document_id": name, "doc_class": kind} for kind, name in members],
        settings={"eval_set_size": size, "rule_sample_count": size},
    )
    for kind, names in CLASSES.items():
        drawn = rows_of(scores, "eval_set_draw", f"doc_class = '{kind}'")
        assert {r["document_id"] for r in drawn} == set(lowest(names, size, "goldline:eval:"))
        samples = rows_of(scores, "rule_samples", f"rule_id = '{kind}'", "sample_number")
        assert [r["document_id"] for r in samples] == lowest(names, size)
