"""The optimal one-to-one pairing of the items that SQL could not settle."""

from collections import defaultdict

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

CONTEST = ["trial_key", "document_key", "group_key"]
SCHEMA = pa.schema(
    {
        "trial_key": pa.int64(),
        "document_key": pa.int64(),
        "group_key": pa.int32(),
        "expected_item": pa.int32(),
        "offered_item": pa.int32(),
    }
)
Numbers = NDArray[np.int32]
# A row for each labelled item and a column for each offered one. Lower is better, and 0 is no
# candidate. SciPy would copy the matrix to maximize it.
Costs = NDArray[np.float64]
type Pairs = list[tuple[int, int]]
# By an item's place in the matrix: each row that holds it, from the outermost, and then the item.
type Paths = dict[int, list[str]]


def solve(rows: pa.Table) -> pa.Table:
    """Each contest's best pairing, from the rows of int_goldline__contested_candidates."""
    has_path = rows["item_path"].is_valid().to_numpy()
    paths = _paths(rows.filter(has_path))
    # The offers are most of the table, so they stay where they are and their places are sorted.
    offers = pc.list_flatten(rows["offered_items"]).to_numpy()
    offsets = np.cumsum(np.insert(pc.list_value_length(rows["offered_items"]).to_numpy(), 0, 0))
    keys = np.column_stack([rows[key].to_numpy() for key in CONTEST])
    order = np.lexsort(keys.T)
    order = order[~has_path[order]]
    starts = np.flatnonzero(np.diff(keys[order], axis=0).any(axis=1)) + 1
    columns = [rows[name].to_numpy() for name in ("expected_item", "correct_count", "paired_count")]
    last_offers = np.maximum.reduceat(offers, offsets[:-1])
    chosen = []
    for places in np.split(order, starts):
        contest = tuple(keys[places[0]].tolist())
        expected, correct, paired = (column[places] for column in columns)
        offered = [offers[offsets[at] : offsets[at + 1]] for at in places]
        costs = _costs(expected, correct, paired, offered, int(last_offers[places].max()))
        pairs = _best_by_paths(costs, *paths[contest]) if contest in paths else _best_pairs(costs)
        chosen += [(*contest, row + 1, column + 1) for row, column in pairs]
    return pa.table(list(np.array(chosen, np.int64).reshape(-1, len(SCHEMA)).T), SCHEMA.names)


def _paths(rows: pa.Table) -> dict[tuple[int, ...], tuple[Paths, Paths]]:
    paths: dict[tuple[int, ...], tuple[Paths, Paths]] = defaultdict(lambda: ({}, {}))
    for row in rows.to_pylist():
        expected, offered = paths[tuple(row[key] for key in CONTEST)]
        side = expected if row["expected_item"] else offered
        side[row["offered_items"][0] - 1] = row["item_path"].split("]")[:-1]
    return paths


def _costs(
    expected: Numbers, correct: Numbers, paired: Numbers, offered: list[Numbers], columns: int
) -> Costs:
    rows = int(expected.max())
    most_pairs = min(rows, columns)
    # Each criterion outweighs any total of those after it. Offered items are numbered by
    # confidence and then content, so the last criterion is a low number.
    cell_weight = float(most_pairs * columns + 1)
    correct_weight = cell_weight * (most_pairs * int(paired.max()) + 1)
    weights = correct * correct_weight + paired * cell_weight
    costs = np.zeros((rows, columns))
    for row, weight, numbers in zip(expected, weights, offered, strict=True):
        costs[row - 1, numbers - 1] = numbers - columns - weight
    return costs


def _best_pairs(costs: Costs) -> Pairs:
    from scipy.optimize import linear_sum_assignment  # slow to import, and often not needed

    rows, columns = linear_sum_assignment(costs)
    is_candidate = costs[rows, columns] < 0
    return list(zip(rows[is_candidate].tolist(), columns[is_candidate].tolist(), strict=True))


def _best_by_paths(costs: Costs, expected: Paths, offered: Paths) -> Pairs:
    sides = [
        {at: paths.get(at, [str(at)]) for at in np.flatnonzero(costs.any(axis=axis)).tolist()}
        for paths, axis in ((expected, 1), (offered, 0))
    ]
    if any(max(map(len, side.values())) == 1 for side in sides):
        return _best_pairs(costs)
    return _best_nested(costs, *sides)


def _best_nested(costs: Costs, expected: Paths, offered: Paths) -> Pairs:
    """A pair of rows is worth its own cells and the best pairing of the rows inside the two."""
    (rows, rows_inside), (columns, columns_inside) = _holders(expected), _holders(offered)
    own = costs[np.ix_(rows, columns)]
    own[rows < 0] = own[:, columns < 0] = 0

    def inner_pairs(row: int, column: int) -> Pairs:
        inside = rows_inside[row], columns_inside[column]
        return _best_nested(costs, *inside) if all(inside) else []

    totals = own.copy()
    holder_of = {at: column for column, inside in enumerate(columns_inside) for at in inside}
    inner, holders = list(holder_of), np.array(list(holder_of.values()), int)
    for row, inside in enumerate(rows_inside):
        if inside and inner:
            for column in np.unique(holders[costs[np.ix_(list(inside), inner)].any(axis=0)]):
                totals[row, column] += sum(costs[pair] for pair in inner_pairs(row, column))
    pairs: Pairs = []
    for row, column in _best_pairs(totals):
        pairs += [(rows[row], columns[column])] if own[row, column] else []
        pairs += inner_pairs(row, column)
    return pairs


def _holders(items: Paths) -> tuple[NDArray[np.int64], list[Paths]]:
    """For each outermost row: its own item, or -1 if it has none, and the items inside it."""
    own = {path[0]: at for at, path in items.items() if len(path) == 1}
    inside: dict[str, Paths] = {path[0]: {} for path in items.values()}
    for at, (holder, *rest) in items.items():
        if rest:
            inside[holder][at] = rest
    return np.array([own.get(holder, -1) for holder in inside]), list(inside.values())
