"""Records as grids of long rows. A new shape of record is listed here."""

import itertools
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, Protocol

from goldline.engine.project import InputTable
from goldline.errors import InputError
from goldline.inputs.cells.grids import grid_of
from goldline.inputs.parts import VALUE_TABLES, Grid, Record, Records, Row, Source
from goldline.inputs.reading import Reading
from goldline.inputs.shapes.documents import Documents
from goldline.inputs.shapes.table_rows import TableRows
from goldline.inputs.shapes.values import spread_empty_containers


class Shape(Protocol):
    def recognises(self, record: Mapping[str, Any]) -> bool: ...

    def rows(self, record: Mapping[str, Any], key: str | None) -> list[Row]:
        """Long rows of Python values. A ValueError's text follows the record's place."""


# The first that recognises a record reads it.
SHAPES: list[Callable[[InputTable, Reading], Shape]] = [TableRows, Documents]


def flattened(parts: Sequence[Records], table: InputTable, reading: Reading) -> Iterator[Grid]:
    shapes = [shape(table, reading) for shape in SHAPES]
    groups: dict[object, tuple[Source, list[Row]]] = {}
    named_files: dict[object, str] = {}
    for part in parts:
        source, group = part.source, _group(part.source, reading)
        first, rows = groups.setdefault(group, (source, []))
        if first is not source and source.is_in_folder:
            groups[group] = replace(first, place=str(source.content.parent)), rows
        for record in part.records:
            found = _rows(record, shapes)
            rows += found
            if record.key and found and table.name in VALUE_TABLES:
                _claim(named_files, source, record.key, found[0])
    if table.name in VALUE_TABLES:
        spread_empty_containers([rows for _, rows in groups.values()], reading.fields.known)
    for source, rows in groups.values():
        keys = list(dict.fromkeys(itertools.chain.from_iterable(rows))) or table.required_columns
        columns = [[row.get(key) for row in rows] for key in keys]
        yield grid_of(source, source.place, list(map(str, keys)), columns, reading)


def _group(source: Source, reading: Reading) -> object:
    """Files share a grid where nothing tells them apart: a folder can hold thousands."""
    is_apart = source.is_beside_runs or bool(reading.scales.values)
    if not source.is_in_folder or (is_apart and source.content.suffix.lower() != ".json"):
        return id(source)
    return source.content.parent, reading.scales.named(source.names)


def _rows(record: Record, shapes: list[Shape]) -> list[Row]:
    if not isinstance(record.content, Mapping):
        raise InputError(f"{record.place} is not a JSON object. Give each record as {{...}}.")
    try:
        shape = next(shape for shape in shapes if shape.recognises(record.content))
        return shape.rows(record.content, record.key)
    except InputError:
        raise
    except ValueError as error:
        raise InputError(f"{record.place} {error}") from None


def _claim(files: dict[object, str], source: Source, name: str, row: Row) -> None:
    """Two files that are named after one document would be merged into one answer."""
    if row.get("document_id") != name:
        return
    stated = [str(row.get(column)) for column in ("run_id", "annotator_id", "source", "revision")]
    owner = (name, source.batch, *source.folder_columns.items(), *stated)
    if files.setdefault(owner, source.place) != source.place:
        raise InputError(
            f'{files[owner]} and {source.place} are both the document "{name}". Keep one, or give '
            "each run or annotator its own folder at the top."
        )
