"""Lets a Python model run one Arrow function on either engine's data frames."""

from collections.abc import Callable, Sequence
from typing import Any

import pyarrow as pa


def map_groups(
    frame: Any,
    keys: Sequence[str],
    function: Callable[[pa.Table], pa.Table],
    schema: pa.Schema,
    batch_column: str | None = None,
) -> Any:
    """Apply a function to batches of rows, never splitting rows that share their keys.

    Spark runs the batches on its executors. DuckDB is in this process, and gives one batch, or
    one for each value of `batch_column`.
    """

    def apply(table: pa.Table) -> pa.Table:
        return function(table).select(schema.names).cast(schema)

    if hasattr(frame, "sparkSession"):
        from pyspark.sql import functions
        from pyspark.sql.pandas.types import from_arrow_schema

        batch = functions.pmod(functions.xxhash64(*keys), functions.lit(1024))
        return frame.groupBy(batch).applyInArrow(apply, from_arrow_schema(schema))
    batches = [frame]
    if batch_column:
        numbers = frame.project(batch_column).distinct().fetchall()
        batches = [frame.filter(f"{batch_column} = {number}") for (number,) in numbers]
    tables = (batch.to_arrow_table() for batch in batches)
    return pa.concat_tables(
        [schema.empty_table(), *(apply(table) for table in tables if len(table))]
    )


def groups(table: pa.Table, keys: Sequence[str]) -> list[list[dict[str, Any]]]:
    """The rows of a small table, gathered by their keys and otherwise in order."""
    gathered: dict[tuple[Any, ...], list[dict[str, Any]]] = {}
    for row in table.to_pylist():
        gathered.setdefault(tuple(row[key] for key in keys), []).append(row)
    return list(gathered.values())
