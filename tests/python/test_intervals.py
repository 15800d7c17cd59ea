import pytest
from scipy.stats import binomtest

import goldline
import simulate
from support import one, row, rows_of


def test_intervals_cover_the_truth_when_errors_cluster():
    figures = simulate.interval_coverage(400)
    assert figures["coverage"] >= 0.92
    assert figures["mean width"] < 0.065


def test_few_errors_are_assumed_to_cluster_at_their_worst():
    cells = [(errors, n, f) for errors in range(4) for n in range(30) for f in range(10)]
    scores = goldline.score(
        [row(f"{e} {n}", f"f{f}", "y" if n < e and f == 0 else "x") for e, n, f in cells],
        [row(f"{e} {n}", f"f{f}", "x") for e, n, f in cells],
        documents=[{"document_id": f"{e} {n}", "doc_class": e} for e, n, _ in cells],
    )
    lows = [found["accuracy_low"] for found in rows_of(scores, "class_accuracy")]
    assert lows[0] == pytest.approx(0.8865, abs=1e-4)
    assert lows == sorted(lows, reverse=True), "an error must never raise the lower end"


def test_one_value_a_document_is_close_to_wilsons_interval():
    scores = goldline.score(
        [row(n, "a", "y" if n < 40 else "x") for n in range(400)],
        [row(n, "a", "x") for n in range(400)],
    )
    wilson = binomtest(360, 400).proportion_ci(method="wilson")
    for mart in ("class_accuracy", "field_accuracy"):
        found = one(scores, mart)
        assert (found["accuracy_low"], found["accuracy_high"]) == pytest.approx(wilson, abs=1e-4)
