"""Seeded simulations through the project's own models: `python benchmarks/simulate.py`.

Each trial is a customer or a class of its own, so that one build holds many.
"""

from datetime import date, timedelta

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

import goldline

FIELDS = 10
LAST_DAY = date(2026, 6, 30)


def clustered_risks(random, documents: int, error_rate) -> np.ndarray:
    """Each document's error rate, from a Beta whose parameters add up to 3."""
    return random.beta(3 * error_rate, 3 * (1 - error_rate), documents)[:, None]


def values(is_error: np.ndarray, **constants: str) -> pa.Table:
    """A row for each document and field: "right", or "wrong" where it is an error."""
    documents, fields = np.indices(is_error.shape).reshape(2, -1)
    columns = {
        "document_id": documents,
        "field_name": pc.cast(pa.array(fields), pa.string()),
        "value": pc.if_else(is_error.ravel(), "wrong", "right"),
    }
    return pa.table(
        columns | {name: pa.repeat(text, is_error.size) for name, text in constants.items()}
    )


def interval_coverage(trials: int, seed: int = 1) -> dict[str, float]:
    """100 documents of 10 fields, with error rates from Beta(0.15, 2.85)."""
    random = np.random.default_rng(seed)
    count = trials * 100
    errors = random.random((count, FIELDS)) < clustered_risks(random, count, 0.05)
    documents = pa.table({"document_id": np.arange(count), "doc_class": np.arange(count) // 100})
    with goldline.score(
        values(errors), values(np.zeros_like(errors)), documents=documents
    ) as scores:
        low, high = (scores.class_accuracy[f"accuracy_{end}"].to_numpy() for end in ("low", "high"))
    return {"coverage": np.mean((low <= 0.95) & (high >= 0.95)), "mean width": np.mean(high - low)}


def drop_alerts(trials: int, recent_accuracy: float, seed: int = 2) -> dict[str, float]:
    """17 documents a day at 96%, then a week at `recent_accuracy`; the alerts on its last day."""
    random = np.random.default_rng(seed)
    trial, age, _ = np.indices((trials, 35, 17)).reshape(3, -1)
    risks = clustered_risks(random, len(age), np.where(age < 7, 1 - recent_accuracy, 0.04))
    errors = random.random((len(age), FIELDS)) < risks
    days = np.array([LAST_DAY - timedelta(back) for back in range(35)], "datetime64[D]")
    documents = pa.table(
        {"document_id": np.arange(len(age)), "customer_id": trial, "processed_at": days[age]}
    )
    with goldline.score(
        values(errors),
        values(np.zeros_like(errors)),
        documents=documents,
        as_of_date=LAST_DAY,
        settings={"history_days": 1},
    ) as scores:
        [alerted] = scores.sql("""
            select count(distinct customer_id) as "any drop alert",
                count(distinct customer_id) filter (field_name is null) as "class alert"
            from alerts where alert_type = 'accuracy_drop'""").to_pylist()
    return {name: count / trials for name, count in alerted.items()}


if __name__ == "__main__":
    for title, figures in {
        "intervals, 2,000 trials": lambda: interval_coverage(2000),
        "steady class, 1,000 days": lambda: drop_alerts(1000, 0.96),
        "fall to 88%, 500 trials": lambda: drop_alerts(500, 0.88),
    }.items():
        print(
            title, {name: round(float(figure), 4) for name, figure in figures().items()}, flush=True
        )
