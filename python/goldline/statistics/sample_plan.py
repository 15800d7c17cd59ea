"""How far today's sample is from the one that a target needs."""

import math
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
    }
)


def plan(windows: pa.Table) -> pa.Table:
    return pa.Table.from_pylist([_plan(window) for window in windows.to_pylist()], SCHEMA)


def _plan(window: dict[str, Any]) -> dict[str, Any]:
    from scipy.special import ndtri

    threshold, confidence = window["threshold"], window["confidence_level"]
    labelled, effective = window["labelled_documents"], window["effective_sample_size"]
    samples = required_sample_size(threshold, window["margin"], confidence)
    # With nothing to go by, a document is worth one independent value.
    worth = effective / labelled if effective else 1
    documents = max(math.ceil(round(samples / worth, 6)), window["min_documents"])
    spread = math.sqrt(threshold * (1 - threshold) / effective) if effective else None
    return window | {
        "required_samples": samples,
        "required_documents": documents,
        "shortfall": max(documents - labelled, 0),
        "achieved_margin": spread and float(ndtri((1 + confidence) / 2)) * spread,
        "highest_promisable_threshold": (
            None if window["status"] == "insufficient" else window["value_low"]
        ),
    }
