"""Generated months of production, and the ways in which their audits go astray."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import timedelta

import polars as pl
from polars import col, lit, when

type Edit = Callable[[pl.DataFrame], pl.DataFrame]
FIELDS = [f"f{number}" for number in range(10)]
LATER = col("processed_at") + timedelta(3)


def unchanged(rows: pl.DataFrame) -> pl.DataFrame:
    return rows


@dataclass(frozen=True)
class Routine:
    """`age` is a day's distance from the last build. `luck` and `fate` are uniform, by document."""

    accuracy: pl.Expr | float
    volume: pl.Expr | int = 100
    # Per value, in place of the document's accuracy.
    is_error: pl.Expr = field(default_factory=lambda: col("is_error"))
    is_late: pl.Expr | bool = False
    is_audited: pl.Expr = field(default_factory=lambda: QUEUE)
    documents: Edit = unchanged
    labels: Edit = unchanged
    extractions: Edit = unchanged
    specs: tuple[dict[str, str], ...] = ()
    # What withholds green, where the audits cannot give the figure.
    cause: str | None = None


def either(condition: pl.Expr, then: object, otherwise: object) -> pl.Expr:
    return when(condition).then(then).otherwise(otherwise)


def ranked(*order: pl.Expr, by_day: bool = False) -> pl.Expr:
    """Each document's place in its month, or day, from 1."""
    return pl.struct(*order).rank("ordinal").over("customer_id", *["age"] * by_day)


def added(edit: Edit) -> Edit:
    return lambda rows: pl.concat([rows, edit(rows)], how="diagonal")


def written(condition: pl.Expr, text: pl.Expr | str | None) -> Edit:
    new = text if isinstance(text, pl.Expr) else lit(text)
    return lambda rows: rows.with_columns(value=either(condition, new, col("value")))


def sent_later(rows: pl.DataFrame, condition: pl.Expr) -> pl.DataFrame:
    return written(condition, "right")(rows).with_columns(
        extracted_at=either(condition, LATER, col("processed_at"))
    )


def specs(**changes: dict[str, str]) -> tuple[dict[str, str], ...]:
    return tuple(
        {"field_name": name, "field_type": "string"} | changes.get(name, {}) for name in FIELDS
    )


# Yesterday's draw is still with the annotators.
QUEUE = col("is_issued") & (col("age") > 1)
OWN = ranked(col("luck")) <= 500
IS_WEEKEND = col("age") % 7 >= 5
IS_RUSH = col("age").is_between(12, 14)
IS_HARD = col("error_count") + col("luck")
CRASHED = col("fate") < 0.1
IS_ERROR = col("is_error")
IS_DATE = col("field_name").is_in(["f0", "f1"]) & ~IS_ERROR
MODEL_ANSWER = {"value": lit("wrong"), "annotator_id": lit("reviewer")}


def skipping(share: float) -> pl.Expr:
    """Annotators leave the documents with the most errors."""
    drawn = either(QUEUE, IS_HARD, None)
    return QUEUE & (drawn <= drawn.quantile(1 - share).over("customer_id"))


def rush(is_rush: pl.Expr, busy: float = 0.88, **more: pl.Expr) -> Routine:
    return Routine(either(is_rush, busy, 0.97), either(is_rush, 2000, 50), **more)


ROUTINES = {
    "Steady at 98%": Routine(0.98),
    "Steady at 98%, 500 audits of the user's own": Routine(0.98, is_audited=OWN),
    "Steady at 94%": Routine(0.94),
    "Steady at 94%, 500 audits of the user's own": Routine(0.94, is_audited=OWN),
    "Steady at 94%, 40 audits of the user's own": Routine(
        0.94, is_audited=ranked(col("luck")) <= 40
    ),
    "Three days have 40 times the volume, at 88%": rush(IS_RUSH),
    "The same, at 93%": rush(IS_RUSH, 0.93),
    "The same, and the user draws 17 a day": rush(
        IS_RUSH, is_audited=ranked(col("luck"), by_day=True) <= 17
    ),
    "Weekends have a fiftieth of the volume, at 85%": Routine(
        either(IS_WEEKEND, 0.85, 0.97), either(IS_WEEKEND, 5, 250)
    ),
    "574 clean documents are labelled unasked": Routine(
        0.93, 1000, is_audited=QUEUE | (ranked(IS_HARD) <= 574)
    ),
    "The customer sends 83 complaints": Routine(
        0.97,
        1000,
        is_audited=QUEUE | (ranked(col("error_count") < 4, col("luck")) <= 83),
        labels=lambda rows: rows.with_columns(
            source=either(QUEUE, lit("analyst_audit"), lit("customer_gold"))
        ),
    ),
    "A fifth land after their day was drawn, at 75%": Routine(
        either(col("fate") < 0.2, 0.75, 0.98), is_late=col("fate") < 0.2
    ),
    "The easy documents come back first": Routine(
        0.94, is_audited=QUEUE & ((col("age") > 6) | (col("error_count") == 0))
    ),
    "A tenth crash, and are sent three days later": Routine(
        0.98, is_error=IS_ERROR | CRASHED, extractions=lambda rows: sent_later(rows, CRASHED)
    ),
    "Missed fields are sent three days later": Routine(
        0.90, extractions=lambda rows: sent_later(rows, IS_ERROR)
    ),
    "Bad documents are given a new date": Routine(
        0.936,
        documents=lambda rows: rows.with_columns(
            processed_at=col("processed_at")
            + either(QUEUE & (col("error_count") > 1), timedelta(40), timedelta(0))
        ),
    ),
    "Reviewers confirm invented values": Routine(
        0.915,
        labels=lambda rows: pl.concat(
            [
                rows.filter(~IS_ERROR | (col("field_name") == "f0")),
                rows.filter(IS_ERROR).with_columns(source=lit("hitl_confirmed"), **MODEL_ANSWER),
            ],
            how="diagonal",
        ),
    ),
    "A reviewer's corrections repeat the model": Routine(
        0.923,
        labels=added(
            lambda rows: rows.filter(IS_ERROR).with_columns(
                is_correction=True, labeled_at=LATER, **MODEL_ANSWER
            )
        ),
    ),
    "5% of labels say illegible": Routine(
        0.98, labels=written(col("value_luck") < 0.05, "illegible")
    ),
    "20% of labels say illegible, the wrong ones first": Routine(
        0.94,
        labels=written(IS_ERROR | (col("value_luck") < 0.15), "illegible"),
        cause="unreadable_labels",
    ),
    "Annotators skip the hardest 15%": Routine(
        0.93, is_audited=skipping(0.15), cause="unlabelled_audits"
    ),
    "Annotators skip the hardest 3%": Routine(
        0.94, is_audited=skipping(0.03), cause="unlabelled_audits"
    ),
    "Labelling stops on day 10, then a fall to 85%": Routine(
        either(col("age") > 19, 0.98, 0.85),
        is_audited=QUEUE & (col("age") > 19),
        cause="unlabelled_audits",
    ),
    "The user's own sample leaves out weekends, at 80%": Routine(
        either(IS_WEEKEND, 0.8, 0.98), is_audited=OWN & ~IS_WEEKEND, cause="unaudited_days"
    ),
    "A tenth crash, with no output and no date": Routine(
        0.98,
        is_error=IS_ERROR | CRASHED,
        is_audited=QUEUE & ~CRASHED,
        documents=lambda rows: rows.with_columns(
            processed_at=either(CRASHED, None, col("processed_at"))
        ),
        cause="unplaced_documents",
    ),
    "A prefilled label lands beside its fix": Routine(
        0.90,
        labels=added(lambda rows: rows.filter(IS_ERROR).with_columns(value=lit("wrong"))),
        specs=specs(),
        cause="alternative_labels",
    ),
    "A spec misspells a field that is at 40%": Routine(
        0.98,
        is_error=either(col("field_name") == "f9", col("value_luck") < 0.6, IS_ERROR),
        specs=specs(f9={"field_name": "f_9"}),
        cause="unseen_field",
    ),
    "Two day-first fields have no date_order": Routine(
        0.98,
        labels=written(
            IS_DATE, either(col("value_luck") < 0.38, lit("2026-04-03"), lit("2026-04-25"))
        ),
        extractions=written(
            IS_DATE, either(col("value_luck") < 0.38, lit("03/04/2026"), lit("25/04/2026"))
        ),
        specs=specs(f0={"field_type": "date"}, f1={"field_type": "date"}),
        cause="date_order",
    ),
}
