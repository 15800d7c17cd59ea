"""Drawing and estimating by risk, and the early estimate, on generated production."""

import numpy as np
import polars as pl
import pytest
from polars import col

import risks

pytestmark = pytest.mark.xdist_group("risks")
TELLING, INVERTED, USELESS, FALLING, CRASHING = range(5)


def source(random, ages):
    customers = np.arange(len(ages)) // (risks.DAYS * risks.VOLUME)
    rates = 0.05 + 0.1 * ((customers == FALLING) & (ages <= 2))
    is_error, confidences, _ = risks.clustered(random, ages, rates)
    confidences[customers == INVERTED] = 1 - confidences[customers == INVERTED]
    confidences[customers == USELESS] = random.random(confidences.shape)[customers == USELESS]
    return is_error, confidences, None


@pytest.fixture(scope="module")
def month():
    """Each customer is one of the cases. The last three days have no labels."""
    documents, values = risks.production(source, 5)
    crashed = documents.filter(col("age") == 3, col("document_id") % 4 == 0, customer_id=CRASHING)
    values = values.join(crashed, "document_id", how="anti")
    with risks.play(documents, values, [30, 15, 0, 0], lag=3, read_days=30) as build:
        issued = pl.DataFrame(build.rows("audit_samples"), infer_schema_length=None)
        landed = {"documents": documents, "extractions": values}
        audited = issued.select(col("document_id").cast(int), "chance", "risk_gap")
        audited = audited.join(documents, "document_id").filter(col("age") > 3)
        labels = values.join(audited, "document_id", how="semi").with_columns(value=0)
        targets = pl.DataFrame({"threshold": 0.93, "window_days": 31})
        risks.land(build, 0, labels=labels, sla_targets=targets, **landed)
        marts = {name: build.rows(name) for name in ("sla_status", "alerts", "early_estimates")}
    windows = {int(window["customer_id"]): window for window in marts["sla_status"]}
    return documents, audited.filter(col("age") <= 30), windows, marts


def test_the_draw_leans_only_where_audits_bore_the_risks_out(month):
    days = month[1].filter(col("age") <= 15).group_by("customer_id", "age")
    lean = days.agg(lean=col("chance").max() / col("chance").min()).group_by("customer_id").mean()
    leans = dict(lean.select("customer_id", "lean").iter_rows())
    assert 2 < leans[TELLING] <= 6
    assert leans[USELESS] == 1
    assert not month[1]["risk_gap"].has_nulls(), "A later build drew again from the same documents."


def test_the_window_is_the_regression_estimate(month):
    documents, audited, windows, _ = month
    sample = audited.filter(customer_id=TELLING).with_columns(odds=1 / col("chance") - 1)
    sample = sample.with_columns(
        weight=1
        + (risks.VOLUME - pl.len().over("age")) * col("odds") / col("odds").sum().over("age")
    )
    weight, gap, error = (sample[name].to_numpy() for name in ("weight", "risk_gap", "error_share"))
    plain = np.average(error, weights=weight)
    root = np.sqrt(weight * (weight - 1))
    [slope], *_ = np.linalg.lstsq((root * gap)[:, None], root * (error - plain))
    erring = (weight @ error) ** 2 / (weight**2 @ error**2)
    expected = plain - erring / (erring + 10) * slope * np.average(gap, weights=weight)
    assert abs(expected - plain) > 1e-4
    assert windows[TELLING]["value"] == pytest.approx(1 - expected, abs=1e-6)
    truth = 1 - documents.filter(col("age") <= 30, customer_id=TELLING)["error_share"].mean()
    assert windows[TELLING]["value_low"] < truth < windows[TELLING]["value_high"]


def test_a_sample_is_worth_more_only_where_risks_tell(month):
    worth = {c: w["equivalent_audit_count"] / w["document_count"] for c, w in month[2].items()}
    assert worth[TELLING] > 1.5 and worth[INVERTED] > 1.5
    assert worth[USELESS] == pytest.approx(1, abs=0.05)


def test_a_fall_is_alerted_before_its_labels_and_counts_against_green(month):
    documents, _, windows, marts = month
    alerted = {a["customer_id"] for a in marts["alerts"] if a["alert_type"] == "early_warning"}
    assert alerted == {str(FALLING), str(CRASHING)}
    newest = max(
        (
            e
            for e in marts["early_estimates"]
            if e["customer_id"] == str(FALLING) and not e["field_name"]
        ),
        key=lambda estimate: estimate["processed_date"],
    )
    truth = 1 - documents.filter(customer_id=FALLING, age=1)["error_share"].mean()
    assert newest["estimated_accuracy"] == pytest.approx(truth, abs=0.03)
    doubts = {c: w["value_low"] - w["proven_value"] for c, w in windows.items()}
    assert doubts[FALLING] == pytest.approx(2 * 0.1 / 30, rel=0.4)
    assert doubts[TELLING] == 0
