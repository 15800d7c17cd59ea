"""SLA windows against a known truth: `python benchmarks/windows.py [WINDOWS] [PART OF A NAME]`.

A routine is a class and each of its windows a customer, so that one build holds many. The queue is
drawn night by night, by the project's own model.
"""

import sys
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta

import numpy as np
import polars as pl
from polars import col, lit

from goldline.engine.build import Build
from goldline.scoring import Scores
from routines import FIELDS, ROUTINES, Routine
from simulate import clustered_risks

LAST_DAY = date(2026, 6, 30)
DAYS, TARGET, DAYS_LATE = 29, 0.95, 2
DRAW = "goldline__audit_samples"


@dataclass
class Production:
    documents: pl.DataFrame
    # By document and field.
    is_error: np.ndarray
    value_luck: np.ndarray


def produce(name: str, routine: Routine, windows: int, random: np.random.Generator) -> Production:
    customers = pl.DataFrame({"customer_id": [str(number) for number in range(windows)]})
    days = customers.join(pl.DataFrame({"age": range(1, DAYS + 1)}), how="cross")
    documents = days.with_columns(volume=routine.volume).select(
        col("customer_id", "age").repeat_by("volume").explode()
    )
    count = len(documents)
    documents = documents.with_columns(
        document_id=pl.format("{}-{}", lit(random.integers(10**9)), pl.int_range(count)),
        doc_class=lit(name),
        processed_at=lit(LAST_DAY).cast(pl.Datetime) - pl.duration(days="age"),
        luck=random.random(count),
        fate=random.random(count),
    ).with_columns(accuracy=routine.accuracy, is_late=routine.is_late)
    risks = clustered_risks(random, count, 1 - documents["accuracy"].to_numpy())
    value_luck = random.random((count, len(FIELDS)), np.float32)
    is_error = np.column_stack(
        [
            documents.with_columns(
                field_name=lit(field), value_luck=luck, is_error=random.random(count) < risks[:, 0]
            ).select(routine.is_error)
            for field, luck in zip(FIELDS, value_luck.T, strict=True)
        ]
    )
    return Production(documents.with_columns(error_count=is_error.sum(1)), is_error, value_luck)


def land(build: Build, age: int, **tables: pl.DataFrame) -> None:
    build.reset()
    build.settings["as_of_date"] = LAST_DAY - timedelta(age)
    for name, rows in tables.items():
        declared = rows.select(set(build.project.inputs[name].columns) & set(rows.columns))
        build.land(name, build.expose(f"generated_{name}", declared.cast(pl.String).to_arrow()))


def draw(build: Build, documents: pl.DataFrame, nights: Iterable[int]) -> pl.Series:
    for night in nights:
        has_landed = col("age") - DAYS_LATE * col("is_late") > night
        landed = documents.filter(has_landed) if night else documents
        land(build, night, documents=landed)
        build.connection.execute(f"create or replace table drawn as from {build.relation(DRAW)}")
        build.remembered[DRAW] = "drawn"
    return build.connection.sql("from drawn").pl()["document_id"]


def audited_values(routine: Routine, production: Production, issued: pl.Series) -> pl.DataFrame:
    production.documents = production.documents.with_columns(
        is_issued=col("document_id").is_in(issued.implode())
    )
    audited = production.documents.with_row_index().filter(routine.is_audited)
    rows = audited["index"].to_numpy()
    return audited.join(
        pl.DataFrame({"field_name": FIELDS}), how="cross", maintain_order="left_right"
    ).with_columns(
        is_error=production.is_error[rows].ravel(), value_luck=production.value_luck[rows].ravel()
    )


def simulate(
    routines: dict[str, Routine], windows: int, nights: Iterable[int], seed: int = 1
) -> tuple[Scores, pl.DataFrame]:
    """The marts on the last night, and its statuses beside the true accuracy of each window."""
    random = np.random.default_rng(seed)
    months = {name: produce(name, routine, windows, random) for name, routine in routines.items()}
    everything = pl.concat(month.documents for month in months.values())
    build = Build({"history_days": 1})
    issued = draw(build, everything, nights)
    tables = {"documents": [], "labels": [], "extractions": [], "field_specs": []}
    for name, routine in routines.items():
        values = audited_values(routine, months[name], issued)
        answer = pl.when("is_error").then(lit("wrong")).otherwise(lit("right"))
        tables["documents"].append(routine.documents(months[name].documents))
        tables["extractions"].append(routine.extractions(values.with_columns(value=answer)))
        tables["labels"].append(
            routine.labels(values.with_columns(value=lit("right"), annotator_id=lit("auditor")))
        )
        tables["field_specs"] += [
            pl.DataFrame(spec | {"doc_class": name}) for spec in routine.specs
        ]
    whole = {name: pl.concat(parts, how="diagonal") for name, parts in tables.items() if parts}
    land(build, 0, sla_targets=pl.DataFrame({"threshold": TARGET}), **whole)
    scores = Scores(build)
    truths = everything.group_by("customer_id", "doc_class").agg(
        truth=1 - col("error_count").mean() / len(FIELDS)
    )
    return scores, truths.join(pl.from_arrow(scores.sla_status), ["customer_id", "doc_class"])


def table_row(name: str, windows: int) -> str:
    routine = ROUTINES[name]
    # Where every day is alike and on time, one draw issues what nightly ones would.
    is_even = isinstance(routine.volume, int) and routine.is_late is False
    scores, found = simulate({name: routine}, windows, [0] if is_even else range(DAYS - 1, -1, -1))
    scores.close()
    truth, bias, covered, green, red, named = found.select(
        col("truth").mean(),
        bias=(col("value") - col("truth")).mean() * 100,
        covered=col("truth").is_between("value_low", "value_high").mean(),
        green=(col("status") == "green").mean(),
        red=(col("status") == "red").mean(),
        named=col("status_cause").eq_missing(routine.cause).mean(),
    ).row(0)
    figure = (
        f"`{routine.cause}` in {named:.0%}" if routine.cause else f"{bias:+.2f} | {covered:.1%}"
    )
    return f"| {name} | {truth:.1%} | {figure} | {green:.1%} | {red:.1%} |"


if __name__ == "__main__":
    count, wanted = [*sys.argv[1:], None, None][:2]
    for routine_name in ROUTINES:
        if (wanted or "") in routine_name:
            print(table_row(routine_name, int(count or 200)), flush=True)
