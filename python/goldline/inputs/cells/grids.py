"""Columns in memory, of Arrow or of Python values, as a grid. If any is nested, as records."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import pyarrow as pa

from goldline.errors import InputError
from goldline.inputs.cells.conversion import typed_column
from goldline.inputs.cells.python_values import is_container, python_column
from goldline.inputs.parts import Column, Grid, Record, Records, Source
from goldline.inputs.reading import Reading

Cells = Any  # an Arrow array, or a list


def decode_columns(
    source: Source, headers: Sequence[str], columns: Sequence[Cells], reading: Reading
) -> Grid | Records:
    if any(map(_is_nested, columns)):
        return Records(source, _records(source.place, headers, columns))
    return grid_of(source, source.place, headers, columns, reading)


def grid_of(
    source: Source, place: str, headers: Sequence[str], columns: Sequence[Cells], reading: Reading
) -> Grid:
    arrays: dict[str, Any] = {}
    found: dict[int, Column] = {}
    for at, cells in enumerate(columns):
        if not isinstance(cells, list):
            arrays[f"c{at}"] = cells
            continue
        try:
            found[at], parts = python_column(headers[at], f"c{at}", cells)
        except UnicodeError:  # half of a character, as where a span cuts an emoji in two
            whole = [_whole(cell) if isinstance(cell, str) else cell for cell in cells]
            found[at], parts = python_column(headers[at], f"c{at}", whole)
        arrays |= parts
    query = reading.build.expose(reading.new_name(), pa.table(arrays))
    relation = reading.connection.sql(query)
    kinds = dict(zip(relation.columns, relation.types, strict=True))
    typed = [
        found.get(at) or typed_column(header, f"c{at}", kinds[f"c{at}"].id, zone_of(cells.type))
        for at, (header, cells) in enumerate(zip(headers, columns, strict=True))
    ]
    return Grid(source, place, query, typed)


def _whole(text: str) -> str:
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def zone_of(kind: pa.DataType) -> str | None:
    return getattr(kind.value_type if pa.types.is_dictionary(kind) else kind, "tz", None)


def _is_nested(cells: Cells) -> bool:
    if isinstance(cells, list):
        return any(map(is_container, set(map(type, cells))))
    return bool(pa.types.is_nested(cells.type))


def _records(place: str, headers: Sequence[str], columns: Sequence[Cells]) -> Iterator[Record]:
    try:
        values = [
            cells if isinstance(cells, list) else [_value(v, cells.type) for v in cells.to_pylist()]
            for cells in columns
        ]
        for number, row in enumerate(zip(*values, strict=True), 1):
            yield Record(f"{place}, row {number}", _unique(list(zip(headers, row, strict=True))))
    except ValueError as error:
        raise InputError(f"{place}: {error}.") from None


def _value(value: Any, kind: pa.DataType) -> Any:
    """Undo what `to_pylist` does: it widens a float32, and gives a map as pairs."""
    if value is None:
        return None
    if pa.types.is_float32(kind):
        return np.float32(value)
    if pa.types.is_struct(kind):
        return {field.name: _value(value[field.name], field.type) for field in kind}
    if pa.types.is_map(kind):
        return _unique([(key, _value(inner, kind.item_type)) for key, inner in value])
    if isinstance(value, list):
        return [_value(inner, kind.value_type) for inner in value]
    return value


def _unique(pairs: list[tuple[Any, Any]]) -> dict[Any, Any]:
    entries = dict(pairs)
    if len(entries) < len(pairs):
        keys = [key for key, _ in pairs]
        raise ValueError(f'two columns or keys are named "{max(keys, key=keys.count)}". Rename one')
    return entries
