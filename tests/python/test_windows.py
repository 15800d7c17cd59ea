"""Each routine of benchmarks/windows.py, against the truth that generated it."""

import polars as pl
import pytest

import goldline
from routines import ROUTINES
from support import rows_of
from windows import TARGET, simulate

pytestmark = pytest.mark.xdist_group("windows")
ESTIMABLE = [name for name, routine in ROUTINES.items() if not routine.cause]


@pytest.fixture(scope="module")
def simulated():
    return simulate(ROUTINES, 3, [24, 18, 12, 6, 0])


def windows_of(simulated, name):
    return simulated[1].filter(doc_class=name)


@pytest.mark.parametrize("name", ESTIMABLE)
def test_the_figure_describes_production(simulated, name):
    windows = windows_of(simulated, name)
    # The mean of three windows has 0.58 of their width, so this allows 2.7 standard errors.
    allowed = 0.4 * (windows["value_high"] - windows["value_low"]).mean()
    assert windows["value"].mean() == pytest.approx(windows["truth"].mean(), abs=allowed)
    if windows["truth"].mean() < TARGET:
        assert "green" not in windows["status"]
    else:
        assert "green" in windows["status"] and "red" not in windows["status"]


@pytest.mark.parametrize("name", [name for name in ROUTINES if name not in ESTIMABLE])
def test_green_is_withheld_with_its_reason(simulated, name):
    windows = windows_of(simulated, name)
    assert ROUTINES[name].cause in windows["status_cause"]
    assert "green" not in windows["status"]
    assert windows["status_reason"].null_count() == 0
    alerts = pl.from_arrow(simulated[0].alerts).filter(doc_class=name)
    for window in windows.filter(status_cause=ROUTINES[name].cause).to_dicts():
        own = alerts.filter(customer_id=window["customer_id"])
        assert own["message"].str.contains(window["status_reason"], literal=True).any()
        assert "critical" not in own.filter(alert_type="sla_breach")["severity"]


def test_the_basis_is_that_of_whoever_drew(simulated):
    bases = dict(simulated[1].group_by("doc_class").agg(pl.col("sample_basis").unique()).rows())
    assert bases == {
        name: ["own" if "own" in name.split() or "user draws" in name else "queue"]
        for name in ROUTINES
    }


def test_a_breach_is_critical_only_beyond_noise(simulated):
    breaches = rows_of(simulated[0], "alerts", "alert_type = 'sla_breach'")
    severities = {(alert["customer_id"], alert["doc_class"]): alert for alert in breaches}
    seen = set()
    for window in (
        simulated[1].filter(pl.col("doc_class").is_in(ESTIMABLE), status="red").to_dicts()
    ):
        alert = severities[window["customer_id"], window["doc_class"]]
        is_noise = window["value_high"] >= TARGET
        assert alert["severity"] == ("warning" if is_noise else "critical")
        assert ("within noise" in alert["message"]) == is_noise
        seen.add(is_noise)
    assert seen == {True, False}


def test_field_history_follows_the_documents():
    def size(history_days):
        cells = [{"document_id": name, "a": "x", "b": "y"} for name in "de"]
        listed = [
            {"document_id": name, "customer_id": name, "processed_at": "2025-01-31"}
            for name in "de"
        ]
        options = {"as_of_date": "2025-03-31", "settings": {"history_days": history_days}}
        with goldline.score(cells, cells, documents=listed, **options) as scores:
            return scores.sla_field_daily.num_rows

    assert size(730) == size(90) > 0
