"""How far today's sample is from the one that a target needs."""

import math
from bisect import bisect_left
from statistics import NormalDist
from typing import Any

import pyarrow as pa

from goldline.statistics.sample_size import required_sample_size

SCHEMA = pa.schema(
    {
        "customer_id": pa.string(),
        "doc_class": pa.string(),
        "metric": pa.string(),
        "threshold": pa.float64(),
        "margin": pa.float64(),
        "confidence_level": pa.float64(),
        "required_samples": pa.int64(),
        "required_documents": pa.int64(),
        "labelled_documents": pa.int64(),
        "shortfall": pa.int64(),
        "achieved_margin": pa.float64(),
        "highest_promisable_threshold": pa.float64(),
        "documents_for_green": pa.int64(),
    }
)
Z_95, Z_POWER = NormalDist().inv_cdf(0.975), NormalDist().inv_cdf(0.8)
MOST_DOCUMENTS = 10**9


def plan(windows: pa.Table) -> pa.Table:
    return pa.Table.from_pylist([_plan(window) for window in windows.to_pylist()], SCHEMA)


def _plan(window: dict[str, Any]) -> dict[str, Any]:
    threshold, confidence = window["threshold"], window["confidence_level"]
    labelled, effective = window["document_count"], window["effective_sample_size"]
    samples = required_sample_size(threshold, window["margin"], confidence)
    # With nothing to go by, a document is worth one independent value.
    worth = effective / labelled if effective else 1
    evenness = window["effective_document_count"] / labelled if effective else 1
    documents = max(
        math.ceil(round(samples / worth, 6)),
        window["min_documents"],
        _documents_for_green(1, threshold, evenness, evenness) or 0,
    )
    for_green = _documents_for_green(window["value"] or 0, threshold, worth, evenness)
    spread = math.sqrt(threshold * (1 - threshold) / effective) if effective else None
    return window | {
        "labelled_documents": labelled,
        "required_samples": samples,
        "required_documents": documents,
        "documents_for_green": for_green and max(for_green, window["min_documents"]),
        "shortfall": max(documents, for_green or 0, labelled) - labelled,
        "achieved_margin": spread and NormalDist().inv_cdf((1 + confidence) / 2) * spread,
        "highest_promisable_threshold": (
            None if window["status"] == "insufficient" else window["proven_value"]
        ),
    }


def _documents_for_green(
    value: float, threshold: float, worth: float, evenness: float
) -> int | None:
    """The fewest documents whose interval reaches the threshold four times in five.

    A document counts as `worth` independent values, and as `evenness` equally weighted documents.
    """

    def is_enough(documents: int) -> bool:
        unlucky = value - Z_POWER * math.sqrt(value * (1 - value) / (worth * documents))
        wilson = threshold + Z_95 * math.sqrt(threshold * (1 - threshold) / (worth * documents))
        unseen = threshold * (1 + Z_95**2 / (evenness * documents))
        return unlucky >= max(wilson, unseen)

    fewest = 1 + bisect_left(range(1, MOST_DOCUMENTS), True, key=is_enough)
    return fewest if value > threshold and fewest < MOST_DOCUMENTS else None
