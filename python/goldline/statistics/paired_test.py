"""A paired t-test over documents, with Bonferroni's correction."""

from typing import Any

import pyarrow as pa

from goldline.statistics.frames import groups

FAMILY = ["run_id", "compare_to", "label_basis"]
SCHEMA = pa.schema(
    dict.fromkeys([*FAMILY, "doc_class", "field_name", "verdict"], pa.string())
    | dict.fromkeys(["delta_low", "delta_high", "p_value", "detectable_drop"], pa.float64())
)
POWER = 0.8


def judge(differences: pa.Table) -> pa.Table:
    """Classes are corrected for the number of classes tested, and fields for that of fields."""
    rows = []
    for family in groups(differences, FAMILY):
        for is_class in (True, False):
            tests = [row for row in family if (row["field_name"] == "") == is_class]
            test_count = max(1, sum(map(_is_conclusive, tests)))
            rows += [row | _judge(row, test_count) for row in tests]
    return pa.Table.from_pylist(rows, SCHEMA)


def _is_conclusive(row: dict[str, Any]) -> bool:
    return row["standard_error"] is not None and row["document_count"] >= row["min_documents"]


def _judge(row: dict[str, Any], test_count: int) -> dict[str, Any]:
    from scipy.special import stdtr, stdtrit

    delta, error, documents = row["delta"], row["standard_error"], row["sampled_documents"]
    if error is None:
        return {"verdict": "inconclusive"}
    critical = stdtrit(documents - 1, 1 - row["significance"] / test_count / 2)
    if error > 1e-12:
        p_value = 2 * stdtr(documents - 1, -abs(delta) / error)
    else:
        # Every document moved alike, which leaves only the sign test.
        p_value = 2 * 0.5**documents if delta else 1.0
    p_value = min(1.0, p_value * test_count)

    if not _is_conclusive(row):
        verdict = "inconclusive"
    elif p_value < row["significance"] and abs(delta) >= row["least_effect"] - 1e-12:
        verdict = "regressed" if delta < 0 else "improved"
    else:
        verdict = "no_change"
    # Runs that never differ show no noise, yet k broken values only reach t = sqrt(k).
    least_countable = critical**2 / row["old_judged_count"]
    detectable = (critical + stdtrit(documents - 1, POWER)) * error
    return {
        "verdict": verdict,
        "p_value": p_value,
        "delta_low": max(-1.0, delta - critical * error),
        "delta_high": min(1.0, delta + critical * error),
        "detectable_drop": min(1.0, max(detectable, least_countable, row["least_effect"])),
    }
