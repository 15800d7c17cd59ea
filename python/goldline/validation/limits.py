"""The range that each measure of a batch should fall in, from the specs and recent batches."""

import math
import statistics
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, Literal

from goldline.validation.profile import Profile

VOLUME_FACTOR = 3
LEAST_SLACK = 0.1
STANDARD_ERRORS = 4
USUAL_PARSE_RATE = 0.98
FEWEST_VALUES = 20


@dataclass(frozen=True)
class Limit:
    """A range for one statistic of a column of the batch's rows."""

    measure: str
    column: str
    statistic: Literal["distinct", "sum", "mean", "spread", "readable"]
    least: float
    most: float | None
    field: tuple[str, str] | None = None  # class and name

    @property
    def title(self) -> str:
        return f"{' / '.join(self.field)}: {self.measure}" if self.field else self.measure


def limits(batch: Profile, recent: list[Profile]) -> list[Limit]:
    volume = Limit("documents", "document_id", "distinct", 1, None)
    if recent:
        usual = statistics.median(earlier.document_count for earlier in recent)
        volume = replace(volume, least=usual / VOLUME_FACTOR, most=usual * VOLUME_FACTOR)
    sizes = {doc_class: row["document_count"] for (doc_class, _), row in batch.fields.items()}
    found = [volume]
    for key in sorted({key for profile in [batch, *recent] for key in profile.fields}):
        if key[0] in sizes:
            history = [earlier.fields[key] for earlier in recent if key in earlier.fields]
            row = batch.fields.get(key) or {"value_count": 0, "document_count": sizes[key[0]]}
            found += [replace(limit, field=key) for limit in _field_limits(row, history)]
    return found


def _field_limits(row: dict[str, Any], history: list[dict[str, Any]]) -> Iterator[Limit]:
    def usual(part: str, whole: str) -> float | None:
        total = sum(earlier[whole] for earlier in history)
        return sum(earlier[part] for earlier in history) / total if total else None

    def around(share: float, whole: str) -> tuple[float, float]:
        # One odd row never fails a batch, however small.
        error = math.sqrt(share * (1 - share) / row[whole])
        slack = max(LEAST_SLACK, STANDARD_ERRORS * error, 1.5 / row[whole])
        return max(0, share - slack), min(1, share + slack)

    presence = usual("present_count", "document_count")
    if presence is not None:
        yield Limit("presence rate", "is_present", "mean", *around(presence, "document_count"))
    elif row["is_required"] and row["document_count"] >= FEWEST_VALUES:
        yield Limit("documents that have it", "is_present", "sum", 1, None)
    if not row["value_count"]:
        return
    if row["field_type"] not in ("auto", "string", "entity"):
        measure = "taxonomy membership" if row["field_type"] == "category" else "parse rate"
        share = usual("parsed_count", "value_count") or USUAL_PARSE_RATE
        yield Limit(measure, "reading", "readable", around(share, "value_count")[0], 1)
    if coverage := usual("confidence_count", "value_count"):
        least = around(coverage, "value_count")[0]
        yield Limit("share with a confidence", "has_confidence", "mean", least, 1)

    if row["confidence_count"] >= FEWEST_VALUES:
        rated = [earlier for earlier in history if earlier["confidence_count"] >= FEWEST_VALUES]
        spread = statistics.median([earlier["confidence_spread"] for earlier in rated] or [0])
        least, most = (
            (spread / VOLUME_FACTOR, spread * VOLUME_FACTOR + LEAST_SLACK) if rated else (1e-9, 1)
        )
        yield Limit("spread of confidences", "confidence", "spread", least, most)
        if rated:
            mean = statistics.median(earlier["mean_confidence"] for earlier in rated)
            slack = max(LEAST_SLACK, STANDARD_ERRORS * spread / math.sqrt(row["confidence_count"]))
            yield Limit("mean confidence", "confidence", "mean", mean - slack, mean + slack)
