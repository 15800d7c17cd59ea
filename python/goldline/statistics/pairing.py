"""The optimal one-to-one pairing of the items that SQL could not settle."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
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
Numbers = NDArray[np.int32]


class _Candidate(NamedTuple):
    """A path names each row that holds the item, from the outermost, and then the item."""

    place: int
    weight: float
    expected_path: list[str]
    offered_path: list[str]


def solve(candidates: pa.Table) -> pa.Table:
    """Keep the candidate pairs that make up each contest's best pairing."""
    candidates = candidates.sort_by([(key, "ascending") for key in CONTEST])
    keys = np.column_stack([candidates[key].to_numpy() for key in CONTEST])
    starts = [0, *(np.flatnonzero((keys[1:] != keys[:-1]).any(axis=1)) + 1), len(keys)]
    columns = [
        candidates[name].to_numpy()
        for name in ("expected_item", "offered_item", "correct_count", "paired_count")
    ]
    expected_depths, offered_depths = (
        pc.count_substring(candidates[name], "]").fill_null(1).to_numpy()
        for name in ("expected_path", "offered_path")
    )
    chosen = np.zeros(len(keys), dtype=bool)
    for start, end in pairwise(starts):
        expected, offered, correct, paired = (column[start:end] for column in columns)
        weights = _weights(expected, offered, correct, paired)
        if min(expected_depths[start:end].max(), offered_depths[start:end].max()) > 1:
            nested = _with_paths(candidates[start:end], weights)
            chosen[[start + candidate.place for candidate in _best_nested(nested, 0)]] = True
        else:
            chosen[start:end] = _best_pairs(expected - 1, offered - 1, weights)
    return candidates.filter(chosen)


def _weights(
    expected: Numbers, offered: Numbers, correct: Numbers, paired: Numbers
) -> NDArray[np.float64]:
    columns = int(offered.max())
    most_pairs = min(int(expected.max()), columns)
    # Each criterion outweighs any total of those after it. Offered items are numbered by
    # confidence and then content, so the last criterion is a low number.
    cell_weight = float(most_pairs * columns + 1)
    correct_weight = cell_weight * (most_pairs * int(paired.max()) + 1)
    return np.asarray(correct * correct_weight + paired * cell_weight + (columns - offered))


def _best_pairs(rows: Numbers, columns: Numbers, weights: NDArray[np.float64]) -> NDArray[np.bool_]:
    from scipy.optimize import linear_sum_assignment  # slow to import, and often not needed

    matrix = np.zeros((rows.max() + 1, columns.max() + 1))
    matrix[rows, columns] = weights
    partners = np.full(len(matrix), -1)
    chosen_rows, chosen_columns = linear_sum_assignment(matrix, maximize=True)
    partners[chosen_rows] = chosen_columns
    return np.asarray(partners[rows] == columns)


def _with_paths(contest: pa.Table, weights: NDArray[np.float64]) -> list[_Candidate]:
    rows = contest.to_pylist()
    order = sorted(range(len(rows)), key=lambda at: [rows[at][name] for name in SCHEMA.names])

    def path(at: int, side: str) -> list[str]:
        return (rows[at][f"{side}_path"] or f"{rows[at][f'{side}_item']}]").split("]")[:-1]

    found = [_Candidate(at, weights[at], path(at, "expected"), path(at, "offered")) for at in order]
    return [pair for pair in found if len(pair.expected_path) == len(pair.offered_path)]


def _best_nested(candidates: list[_Candidate], depth: int) -> list[_Candidate]:
    """A pair of rows is worth its own cells and the best pairing of the rows inside the two."""
    if len(candidates) < 2:
        return candidates
    rows: dict[str, int] = {}
    columns: dict[str, int] = {}
    pairs: dict[tuple[int, int], list[_Candidate]] = {}
    for candidate in candidates:
        row = rows.setdefault(candidate.expected_path[depth], len(rows))
        column = columns.setdefault(candidate.offered_path[depth], len(columns))
        pairs.setdefault((row, column), []).append(candidate)
    kept = [
        [own for own in members if len(own.expected_path) == depth + 1]
        + _best_nested(
            [inner for inner in members if len(inner.expected_path) > depth + 1], depth + 1
        )
        for members in pairs.values()
    ]
    places = np.array(list(pairs))
    weights = np.array([sum(candidate.weight for candidate in members) for members in kept])
    chosen = _best_pairs(places[:, 0], places[:, 1], weights)
    return [candidate for at in np.flatnonzero(chosen) for candidate in kept[at]]
