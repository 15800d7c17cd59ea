"""Weighted window figures, against a survey library and scikit-learn."""

from datetime import date, timedelta

import numpy as np
import polars as pl
import pytest
import svy
from polars import col
from sklearn.metrics import brier_score_loss, roc_auc_score

import goldline
from support import one, pick

pytestmark = pytest.mark.xdist_group("weights")
AS_OF = date(2025, 3, 31)
AUDITS, FIELDS = 80, 5
TERMS = {
    "accuracy": (col("right"), col("right") + col("wrong") + col("missed")),
    "precision": (col("right"), col("right") + col("wrong")),
    "f1": (2 * col("right"), 2 * col("right") + 2 * col("wrong") + col("missed")),
    "document_accuracy": ((col("right") == FIELDS) * 1, pl.lit(1)),
}


@pytest.fixture(scope="module")
def month():
    """The user audits 80 documents a day. Busy days are worse, and errors cluster by document."""
    random = np.random.default_rng(3)
    documents, values = [], []
    for age in range(30):
        volume = 1200 if age % 10 == 0 else int(random.integers(AUDITS, 300))
        day = AS_OF - timedelta(age)
        documents += [{"document_id": f"{age} {n}", "processed_at": day} for n in range(volume)]
        for number in range(AUDITS):
            risk = random.beta(1.2 if volume == 1200 else 0.3, 4)
            for field in range(FIELDS):
                outcome = random.choice(["right", "wrong", "missed"], p=[1 - risk, *[risk / 2] * 2])
                confidence = round(random.beta(9 if outcome == "right" else 4, 1), 2)
                values.append(
                    (f"{age} {number}", f"f{field}", outcome, confidence, volume / AUDITS)
                )
    names = ["document_id", "field_name", "value", "confidence", "weight"]
    values = pl.DataFrame(values, names, orient="row")
    extracted = values.filter(col("value") != "missed")
    scores = goldline.score(
        extracted.drop("weight"),
        values.select(*names[:2], value=pl.lit("right")),
        documents=documents,
        sla_targets=[{"threshold": 0.8, "metric": metric} for metric in TERMS],
        as_of_date=AS_OF,
        settings={"audit_documents_per_day": 0},
    )
    return scores, values, extracted


def surveyed(values, metric="accuracy"):
    """The ratio and the width of its interval."""
    documents = values.group_by("document_id", "weight").agg(
        (col("value") == name).sum().alias(name) for name in ("right", "wrong", "missed")
    )
    terms = documents.select("weight", y=TERMS[metric][0], x=TERMS[metric][1]).cast(pl.Float64)
    [ratio] = svy.Sample(terms, svy.Design(wgt="weight")).estimation.ratio(y="y", x="x").estimates
    return pytest.approx(ratio.est, abs=1e-7), pytest.approx(ratio.uci - ratio.lci, rel=0.02)


def figure(row, name="value"):
    return row[name], row[f"{name}_high"] - row[f"{name}_low"]


@pytest.mark.parametrize("metric", TERMS)
def test_a_window_is_the_survey_estimate(month, metric):
    scores, values, _ = month
    window = one(scores, "sla_status", f"metric = '{metric}'")
    assert figure(window) == surveyed(values, metric)
    assert window["numerator"] / window["denominator"] > window["value"] + 0.01


def test_so_are_a_field_and_the_disclosure(month):
    scores, values, extracted = month
    field = one(scores, "sla_field_status", "metric = 'accuracy' and field_name = 'f2'")
    assert figure(field) == surveyed(values.filter(field_name="f2"))
    approved = extracted.filter(col("confidence") >= 0.85)
    summary = one(scores, "window_calibration_summary")
    assert figure(summary, "auto_approved_accuracy") == surveyed(approved)
    line = one(scores, "approval_thresholds", "period = 'window' and auto_approve_at = 0.85")
    share = approved["weight"].sum() / extracted["weight"].sum()
    assert pick(line, "auto_approved_accuracy auto_approved_share") == (
        surveyed(approved)[0],
        pytest.approx(share),
    )
    top = one(scores, "window_calibration_bins", "bin = 10")
    assert figure(top, "accuracy") == surveyed(extracted.filter(col("confidence") > 0.9))


def test_window_calibration_is_weighted_and_the_rest_is_not(month):
    scores, _, extracted = month
    pairs = (extracted["value"] == "right", extracted["confidence"])
    for mart, weight in {"window_": extracted["weight"], "": None}.items():
        assert pick(one(scores, f"{mart}calibration_summary"), "auroc brier") == pytest.approx(
            (
                roc_auc_score(*pairs, sample_weight=weight),
                brier_score_loss(*pairs, sample_weight=weight),
            )
        )
