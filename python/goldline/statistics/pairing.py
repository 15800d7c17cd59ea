"""The optimal one-to-one pairing of the items that SQL could not settle."""

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

CONTEST = ["trial_key", "truth_key", "group_key"]
SCHEMA = pa.schema(
    {
        "trial_key": pa.int64(),
        "truth_key": pa.int64(),
        "group_key": pa.int32(),
        "expected_item": pa.int32(),
        "offered_item": pa.int32(),
    }
)


def solve(candidates: pa.Table) -> pa.Table:
    """Keep the candidate pairs that make up each contest's best pairing."""
    candidates = candidates.sort_by([(key, "ascending") for key in CONTEST])
    keys = np.column_stack([candidates[key].to_numpy() for key in CONTEST])
    starts = [0, *(np.flatnonzero((keys[1:] != keys[:-1]).any(axis=1)) + 1)]
    columns = [
        candidates[name].to_numpy()
        for name in ("expected_item", "offered_item", "correct_count", "paired_count")
    ]
    chosen = [
        _best_pairs(*(column[start:end] for column in columns))
        for start, end in zip(starts, [*starts[1:], len(keys)], strict=True)
    ]
    return candidates.filter(np.concatenate(chosen))


def _best_pairs(
    expected: NDArray[np.int32],
    offered: NDArray[np.int32],
    correct: NDArray[np.int32],
    paired: NDArray[np.int32],
) -> NDArray[np.bool_]:
    from scipy.optimize import linear_sum_assignment  # slow to import, and often not needed

    rows, columns = int(expected.max()), int(offered.max())
    most_pairs = min(rows, columns)
    # Each criterion outweighs any total of those after it. Offered items are numbered by
    # confidence and then content, so the last criterion is a low number.
    cell_weight = float(most_pairs * columns + 1)
    correct_weight = cell_weight * (most_pairs * int(paired.max()) + 1)
    weights = np.zeros((rows, columns))
    weights[expected - 1, offered - 1] = (
        correct * correct_weight + paired * cell_weight + (columns - offered)
    )
    partners = np.zeros(rows, dtype=np.int32)
    chosen_rows, chosen_columns = linear_sum_assignment(weights, maximize=True)
    partners[chosen_rows] = chosen_columns + 1
    return np.asarray(partners[expected - 1] == offered)
