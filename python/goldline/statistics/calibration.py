"""Calibration bins, and the expected calibration error, from each bin's weighted sums."""

from typing import Any

import numpy as np
import pyarrow as pa

from goldline.statistics.frames import groups

POPULATION = [
    *("scope", "run_id", "partner_run_id", "label_basis"),
    *("customer_id", "doc_class", "field_name"),
]
SCHEMA = pa.schema(
    dict.fromkeys(POPULATION, pa.string())
    | {"bin": pa.int32(), "value_count": pa.int64(), "correct_count": pa.int64()}
    | dict.fromkeys(
        [
            *("bin_low", "bin_high", "mean_confidence", "accuracy", "accuracy_low"),
            *("accuracy_high", "calibrated_confidence", "ece", "brier", "overall_confidence"),
        ],
        pa.float64(),
    )
)


def bins(counts: pa.Table) -> pa.Table:
    rows = [row for group in groups(counts.sort_by("bin"), POPULATION) for row in _bins(group)]
    return pa.Table.from_pylist(rows, SCHEMA)


def _bins(rows: list[dict[str, Any]]) -> list[dict[str, Any]]:
    from scipy.optimize import isotonic_regression

    sizes, correct, confidence, squared_error = (
        np.array([row[name] for row in rows], dtype=float)
        for name in ("value_weight", "correct_weight", "confidence_sum", "squared_error")
    )
    calibrated = isotonic_regression(correct / sizes, weights=sizes).x
    overall = {
        "ece": np.abs(correct - confidence).sum() / sizes.sum(),
        "brier": squared_error.sum() / sizes.sum(),
        "overall_confidence": confidence.sum() / sizes.sum(),
    }
    return [
        row
        | overall
        | {
            "bin_low": (row["bin"] - 1) / row["bin_count"],
            "bin_high": row["bin"] / row["bin_count"],
            "mean_confidence": row["confidence_sum"] / row["value_weight"],
            "accuracy": row["correct_weight"] / row["value_weight"],
            "calibrated_confidence": fitted,
        }
        for row, fitted in zip(rows, calibrated, strict=True)
    ]
