import math
import random
from decimal import Decimal

import pytest
from sklearn.metrics import brier_score_loss, roc_auc_score

import goldline
from support import one, pick, row, rows_of


def calibrate(classes, **options):
    """`classes` maps a name to its (confidence, is right) values. Two share each document."""
    tables = {"labels": [], "extractions": [], "documents": []}
    for name, values in classes.items():
        source = {"review": "hitl_confirmed", "fake": "synthetic"}.get(name)
        for number, (confidence, is_right) in enumerate(values):
            document, field = f"{name} {number // 2}", f"f{number % 2}"
            tables["documents"].append({"document_id": document, "doc_class": name})
            tables["labels"].append(row(document, field, "x", source=source))
            tables["extractions"].append(
                row(document, field, "xy"[not is_right], confidence=confidence)
            )
    return goldline.score(**tables, **options)


CHANCE = random.Random(5)
RANDOM = [(c, CHANCE.random() < c) for c in (round(CHANCE.random() ** 0.3, 2) for _ in range(2000))]


@pytest.fixture(scope="module")
def scores():
    classes = {
        "overconfident": [(0.92, True), (1.0, False)],
        "zero": [(0, True), (1.0, True)],
        "sure": [(1.0, True)] * 4,
        "edges": [(tenth / 10, True) for tenth in range(1, 11)],
        "partly": [(0.85, True), (0.84, True), (None, False), (None, True)],
        "review": [(0.9, True)],
        "fake": [(0.9, True)],
        "random": RANDOM,
    }
    return calibrate(classes, sla_targets=[{"threshold": 0.9}])


def summary(scores, name):
    return one(scores, "calibration_summary", f"doc_class = '{name}'")


def test_small_cases(scores):
    found = [summary(scores, name)["ece"] for name in ("overconfident", "zero", "sure")]
    assert found == pytest.approx([0.46, 0.5, 0])
    assert summary(scores, "sure")["auroc"] is None
    for name, bins in {"zero": [1, 10], "edges": list(range(1, 11))}.items():
        assert [
            b["bin"] for b in rows_of(scores, "calibration_bins", f"doc_class = '{name}'")
        ] == bins


def test_scores_equal_scikit_learns(scores):
    confidences, truths = zip(*RANDOM, strict=True)
    gaps = {}
    for confidence, truth in RANDOM:
        place = max(1, math.ceil(Decimal(str(confidence)) * 10))
        gaps[place] = gaps.get(place, 0) + confidence - truth
    assert pick(summary(scores, "random"), "auroc brier ece") == pytest.approx(
        (
            roc_auc_score(truths, confidences),
            brier_score_loss(truths, confidences),
            sum(map(abs, gaps.values())) / len(RANDOM),
        )
    )
    by_field = one(
        scores, "field_calibration_summary", "doc_class = 'random' and field_name = 'f0'"
    )
    assert by_field["auroc"] == pytest.approx(roc_auc_score(truths[::2], confidences[::2]))


def test_only_audited_labels_are_disclosed(scores):
    names = "confidence_coverage auto_approved_share auto_approved_accuracy"
    assert pick(summary(scores, "partly"), names) == (0.5, 0.5, 1)
    assert pick(summary(scores, "review"), names) == (1, None, None)
    assert not rows_of(scores, "calibration_summary", "doc_class = 'fake'")


def test_each_threshold_automates_what_a_filter_would(scores):
    table = rows_of(scores, "approval_thresholds", "doc_class = 'random'", "auto_approve_at")
    assert len(table) == 101
    for line in table:
        approved = [truth for confidence, truth in RANDOM if confidence >= line["auto_approve_at"]]
        assert pick(line, "auto_approved_count escaped_error_count") == (
            len(approved),
            approved.count(False),
        )
    low = summary(scores, "random")["auto_approved_accuracy_low"]
    assert table[85]["auto_approved_accuracy_low"] == pytest.approx(low)
    enough = [line for line in table if (line["auto_approved_accuracy_low"] or 0) >= 0.9]
    assert [line for line in table if line["is_recommended"]] == enough[:1] != []
