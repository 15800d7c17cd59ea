"""What risks are worth, against a known truth: `python benchmarks/risks.py [WINDOWS] [NAME]`.

Each window is a customer. Twelve earlier days teach the project's own models, which then draw each
half of the window. Real confidences are from ../shared/data/bird_confidences, dealt into documents.
"""

import sys
from collections.abc import Callable
from pathlib import Path

import numpy as np
import polars as pl
from polars import col, lit

from goldline.engine.build import Build
from windows import DRAW, LAST_DAY, land

BIRDS = Path(__file__).parents[2] / "shared/data/bird_confidences"
DAYS, WINDOW, VOLUME, FIELDS = 42, 30, 170, 5
Random = np.random.Generator
# is_error and confidence by document and field, and perhaps each document's risk.
type Values = tuple[np.ndarray, np.ndarray, np.ndarray | None]
type Source = Callable[[Random, np.ndarray], Values]


def real(random: Random, ages: np.ndarray, fields: int = FIELDS) -> Values:
    labels, answers = (pl.read_csv(BIRDS / f"{name}.csv") for name in ("labels", "extractions"))
    birds = answers.join(labels, "document_id", maintain_order="left")
    dealt = random.integers(len(birds), size=(len(ages), fields))
    is_error = (birds["value"] != birds["value_right"]).to_numpy()
    return is_error[dealt], birds["confidence"].to_numpy()[dealt], None


def clustered(random: Random, ages: np.ndarray, error_rate: object = 0.05) -> Values:
    """Errors cluster by document, and each confidence is its value's true chance of being right."""
    rates = random.beta(3 * error_rate, 3 * (1 - error_rate), len(ages))[:, None]
    chances = random.beta(2 * rates + 1e-3, 2 * (1 - rates) + 1e-3, (len(ages), FIELDS))
    return random.random(chances.shape) < chances, 1 - chances, None


def judged(random: Random, ages: np.ndarray) -> Values:
    """No confidences, and a risk that explains half the variance of each document's errors."""
    risks = random.beta(0.05 * FIELDS, 0.95 * FIELDS, len(ages))
    is_error = random.random((len(ages), FIELDS)) < risks[:, None]
    return is_error, np.full(is_error.shape, np.nan), risks


def spoilt(is_useless: Callable[[np.ndarray], object]) -> Source:
    def source(random: Random, ages: np.ndarray) -> Values:
        is_error, confidences, _ = clustered(random, ages)
        useless = np.broadcast_to(is_useless(ages), ages.shape)[:, None]
        return is_error, np.where(useless, random.permutation(confidences), confidences), None

    return source


def inverted(random: Random, ages: np.ndarray) -> Values:
    is_error, confidences, _ = clustered(random, ages)
    return is_error, 1 - confidences, None


SOURCES: dict[str, Source] = {
    "Real confidences, five values a document": real,
    "Real confidences, one value a document": lambda random, ages: real(random, ages, 1),
    "Generated confidences, clustered errors": clustered,
    "A `risk` that explains half the variance": judged,
    "Useless confidences": spoilt(lambda _: True),
    "Inverted confidences": inverted,
    "Confidences stop tracking errors mid-window": spoilt(lambda ages: ages < WINDOW / 2),
}


def production(source: Source, windows: int, seed: int = 1) -> tuple[pl.DataFrame, pl.DataFrame]:
    """The documents and their values."""
    count = windows * DAYS * VOLUME
    numbers = np.arange(count)
    ages = 1 + numbers // VOLUME % DAYS
    is_error, confidences, risks = source(np.random.default_rng(seed), ages)
    documents = pl.DataFrame(
        {"document_id": numbers, "customer_id": numbers // (DAYS * VOLUME), "age": ages}
    ).with_columns(
        processed_at=lit(LAST_DAY) - pl.duration(days="age"),
        risk=lit(risks),
        error_share=is_error.mean(1),
    )
    owners, fields = np.indices(is_error.shape).reshape(2, -1)
    values = pl.DataFrame(
        {"document_id": owners, "field_name": fields, "value": is_error.ravel().astype("int8")}
    ).with_columns(confidence=pl.Series(confidences.ravel().round(4)).fill_nan(None))
    return documents, values


def play(
    documents: pl.DataFrame,
    values: pl.DataFrame,
    nights: list[int],
    lag: int = 0,
    read_days: int = 15,
) -> Build:
    """A build each night. What was issued is labelled by the next, if it is over `lag` days old.

    For speed, output is landed only for the audits and for the newest `read_days`.
    """
    build = Build({"history_days": 1})
    issued = pl.Series([], dtype=pl.Int64)
    for night, earlier in zip(nights, [None, *nights], strict=False):
        landed = documents.filter(col("age") > night)
        is_done = col("document_id").is_in(issued.implode()) & (col("age") > night + lag)
        is_read = (col("age") <= night + read_days) & (night != earlier)
        land(
            build,
            night,
            documents=landed,
            extractions=values.join(landed.filter(is_done | is_read), "document_id", how="semi"),
            labels=values.join(landed.filter(is_done), "document_id", how="semi").with_columns(
                value=0
            ),
            sla_targets=pl.DataFrame({"threshold": 0.92, "window_days": WINDOW + 1}),
        )
        build.connection.execute(f"create or replace table drawn as from {build.relation(DRAW)}")
        build.remembered[DRAW] = "drawn"
        issued = build.connection.sql("select document_id::bigint from drawn").pl().to_series()
    return build


def statuses(build: Build) -> pl.DataFrame:
    return build.connection.sql(f"from {build.relation('sla_status')}").pl()


def worth(source: Source, windows: int) -> dict[str, float]:
    """Worth is by the widths of the intervals, against even audits of the same production."""
    documents, values = production(source, windows)
    truths = (
        documents.filter(col("age") <= WINDOW)
        .group_by(col("customer_id").cast(pl.String))
        .agg(truth=1 - col("error_share").mean())
    )
    with play(documents, values, [WINDOW, WINDOW // 2, 0, 0]) as build:
        assisted = truths.join(statuses(build), "customer_id")
    with play(documents.drop("risk"), values, [0, 0], read_days=0) as build:
        even = statuses(build)
    cost = ((col("value_high") - col("value_low")) ** 2 * col("document_count")).mean()
    return assisted.select(
        worth=even.select(cost).item() / cost,
        claimed=(col("equivalent_audit_count") / col("document_count")).mean(),
        bias=(col("value") - col("truth")).mean() * 100,
        covered=col("truth").is_between("value_low", "value_high").mean(),
    ).row(0, named=True)


def warned(fall: float, windows: int) -> float:
    """The share of classes with an early alert after one day of this fall. Labels lag by three."""

    def source(random: Random, ages: np.ndarray) -> Values:
        return clustered(random, ages, 0.05 + fall * (ages == 1))

    with play(*production(source, windows), [3, 0], lag=3, read_days=WINDOW) as build:
        alerts = build.rows("alerts", "where alert_type = 'early_warning'")
    return len({alert["customer_id"] for alert in alerts}) / windows


if __name__ == "__main__":
    given, wanted = [*sys.argv[1:], None, None][:2]
    size = int(given or 200)
    for name, chosen in SOURCES.items():
        if (wanted or "") in name:
            figures = "{worth:.2f} | {claimed:.2f} | {bias:+.2f} | {covered:.1%}"
            print(f"| {name} | {figures.format(**worth(chosen, size))} |", flush=True)
    for name, points in {"Steady": 0, "A fall of 8 points": 0.08}.items():
        if (wanted or "") in name:
            print(f"| {name} | alerted in {warned(points, size):.1%} |", flush=True)
