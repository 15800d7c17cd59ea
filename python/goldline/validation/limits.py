"""The range that each measure of a batch should fall in, from the specs and recent batches."""

import math
import statistics
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from goldline.validation.profile import Profile

VOLUME_FACTOR = 3
LEAST_SLACK = 0.1
STANDARD_ERRORS = 4
USUAL_PARSE_RATE = 0.98
FEWEST_VALUES = 20


@dataclass(frozen=True)
class Limit:
    measure: str
    observed: float
    least: float
    most: float


def limits(batch: Profile, recent: list[Profile]) -> list[Limit]:
    volume = Limit("documents", batch.document_count, 1, 1e18)
    if recent:
        usual = statistics.median(earlier.document_count for earlier in recent)
        volume = Limit("documents", volume.observed, usual / VOLUME_FACTOR, usual * VOLUME_FACTOR)
    sizes = {doc_class: row["document_count"] for (doc_class, _), row in batch.fields.items()}
    found = [volume]
    for key in sorted({key for profile in [batch, *recent] for key in profile.fields}):
        if key[0] in sizes:
            history = [earlier.fields[key] for earlier in recent if key in earlier.fields]
            vanished = dict.fromkeys(["present_count", "value_count", "confidence_count"], 0)
            row = batch.fields.get(key) or vanished | {"document_count": sizes[key[0]]}
            found += _field_limits(" / ".join(key), row, history)
    return found


def _field_limits(name: str, row: dict[str, Any], history: list[dict[str, Any]]) -> Iterator[Limit]:
    def usual(part: str, whole: str) -> float | None:
        total = sum(earlier[whole] for earlier in history)
        return sum(earlier[part] for earlier in history) / total if total else None

    def around(measure: str, part: str, whole: str, share: float, may_rise: bool) -> Limit:
        # One odd row never fails a batch, however small.
        error = math.sqrt(share * (1 - share) / row[whole])
        slack = max(LEAST_SLACK, STANDARD_ERRORS * error, 1.5 / row[whole])
        most = 1 if may_rise else min(1, share + slack)
        return Limit(f"{name}: {measure}", row[part] / row[whole], max(0, share - slack), most)

    presence = usual("present_count", "document_count")
    if presence is not None:
        yield around("presence rate", "present_count", "document_count", presence, False)
    elif row["is_required"] and row["document_count"] >= FEWEST_VALUES:
        yield Limit(f"{name}: documents that have it", row["present_count"], 1, 1e18)
    if not row["value_count"]:
        return
    if row["field_type"] not in ("auto", "string", "entity"):
        measure = "taxonomy membership" if row["field_type"] == "category" else "parse rate"
        share = usual("parsed_count", "value_count") or USUAL_PARSE_RATE
        yield around(measure, "parsed_count", "value_count", share, True)
    if coverage := usual("confidence_count", "value_count"):
        yield around("share with a confidence", "confidence_count", "value_count", coverage, True)

    if row["confidence_count"] >= FEWEST_VALUES:
        rated = [earlier for earlier in history if earlier["confidence_count"] >= FEWEST_VALUES]
        spread = statistics.median([earlier["confidence_spread"] for earlier in rated] or [0])
        least, most = (
            (spread / VOLUME_FACTOR, spread * VOLUME_FACTOR + LEAST_SLACK) if rated else (1e-9, 1)
        )
        yield Limit(f"{name}: spread of confidences", row["confidence_spread"], least, most)
        if rated:
            mean = statistics.median(earlier["mean_confidence"] for earlier in rated)
            slack = max(LEAST_SLACK, STANDARD_ERRORS * spread / math.sqrt(row["confidence_count"]))
            yield Limit(
                f"{name}: mean confidence", row["mean_confidence"], mean - slack, mean + slack
            )
