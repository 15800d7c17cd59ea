"""Records as grids of long rows. A new shape of record is listed here."""

import itertools
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any, Protocol

from goldline.engine.project import InputTable
from goldline.errors import InputError
from goldline.inputs.cells.grids import grid_of
from goldline.inputs.cells.python_values import is_blank
from goldline.inputs.headers import roots_of
from goldline.inputs.parts import FOR_TABLE, VALUE_TABLES, Grid, Record, Records, Row, Source
from goldline.inputs.reading import Reading
from goldline.inputs.shapes.answers import BARE, Answers
from goldline.inputs.shapes.azure import Azure
from goldline.inputs.shapes.document_ai import DocumentAi
from goldline.inputs.shapes.documents import Documents
from goldline.inputs.shapes.label_studio import LabelStudio
from goldline.inputs.shapes.label_studio_rows import LabelStudioRows
from goldline.inputs.shapes.langextract import LangExtract
from goldline.inputs.shapes.model_responses import ModelResponses
from goldline.inputs.shapes.spans import Spans, from_pair
from goldline.inputs.shapes.table_rows import TableRows
from goldline.inputs.shapes.tagged_tokens import TaggedTokens
from goldline.inputs.shapes.textract import Textract
from goldline.inputs.shapes.transformers import Transformers
from goldline.inputs.shapes.values import spread_empty_containers


class Shape(Protocol):
    @property
    def name(self) -> str:
        """What a note calls the format, asked after each record. Goldline's own have none."""

    def recognises(self, record: Mapping[str, Any]) -> bool: ...

    def rows(self, record: Mapping[str, Any], key: str | None) -> list[Row]:
        """Long rows of Python values. A ValueError's text follows the record's place."""


# The first that recognises a record reads it. Only labels and extractions come in other formats.
SHAPES: list[Callable[[InputTable, Reading], Shape]] = [
    TableRows,
    Textract,
    Azure,
    DocumentAi,
    LabelStudio,
    LabelStudioRows,
    LangExtract,
    Transformers,
    TaggedTokens,
    Spans,
    ModelResponses,
    Answers,
    Documents,
]


def flattened(parts: Iterable[Records], table: InputTable, reading: Reading) -> Iterator[Grid]:
    makers = SHAPES if table.name in VALUE_TABLES else [TableRows]
    shapes = [shape(table, reading) for shape in makers]
    groups: dict[tuple[str, object], tuple[Source, list[Row]]] = {}
    named_files: dict[object, str] = {}
    formats: dict[str, list[Source]] = {}

    def rows_for(name: str, source: Source) -> list[Row]:
        group = name, _group(source, reading)
        first, rows = groups.setdefault(group, (source, []))
        if first is not source and source.is_in_folder:
            groups[group] = replace(first, place=str(source.content.parent)), rows
        return rows

    for part in parts:
        source, rows = part.source, rows_for(table.name, part.source)
        for record in map(from_pair, _separated(part, shapes, reading)):
            name, found = _rows(record, shapes)
            if name and source not in formats.setdefault(name, [])[-1:]:
                formats[name].append(source)
            for row in found:
                (rows_for(row.pop(FOR_TABLE), source) if FOR_TABLE in row else rows).append(row)
            if record.key and found and table.name in VALUE_TABLES:
                _claim(named_files, source, record.key, found[0])
    for name, (first, *others) in formats.items():
        reading.tables_in_formats.add(table.name)
        more = f" and {len(others):,} more" if others else ""
        reading.note(f"{first.place}{more}: read as {name}.")
    if table.name in VALUE_TABLES and groups:
        spread_empty_containers([rows for _, rows in groups.values()], reading.fields.known)
    for (name, _), (source, rows) in groups.items():
        if name == table.name:
            yield _grid(source, rows, reading)
        else:
            other = replace(source, table=reading.build.project.inputs[name], folder_columns={})
            reading.handed_on.setdefault(name, []).append(_grid(other, rows, reading))


def _grid(source: Source, rows: list[Row], reading: Reading) -> Grid:
    keys = list(dict.fromkeys(itertools.chain.from_iterable(rows))) or source.table.required_columns
    columns = [[row.get(key) for row in rows] for key in keys]
    return grid_of(source, source.place, list(map(str, keys)), columns, reading)


def _separated(part: Records, shapes: list[Shape], reading: Reading) -> Iterator[Record]:
    """An object that fills a file has a record under each key, unless it is one response."""
    for record in part.records:
        if not record.is_whole_file:
            yield _held(record, part.source)
        elif _is_one_document(record.content, part.source, shapes, reading):
            yield replace(record, key=_lone_id(part.source, reading))
        else:
            for key, content in record.content.items():
                yield _held(Record(f'{record.place}, key "{key}"', content, key), part.source)


def _is_one_document(
    content: Mapping[str, Any], source: Source, shapes: list[Shape], reading: Reading
) -> bool:
    if source.table.name not in VALUE_TABLES:
        return False
    # An id such as "result" does not make the object an envelope.
    is_by_id = all(isinstance(inner, Mapping) for inner in content.values())
    skipped = (Answers, ModelResponses) if is_by_id else (Answers,)
    if any(s.name and type(s) not in skipped and s.recognises(content) for s in shapes):
        return True
    fields = reading.fields
    return bool(content.keys() & roots_of(fields.known)) and not (
        content.keys() & fields.documents or is_by_id
    )


def _held(record: Record, source: Source) -> Record:
    """What stands under a document's id and is no object is an answer, of whatever worth."""
    is_bare = record.key is not None and not isinstance(record.content, Mapping)
    if is_bare and source.table.name == "extractions":
        return replace(record, content={BARE: record.content})
    return record


def _lone_id(source: Source, reading: Reading) -> str | None:
    """A file that is named after its table does not say which document it holds."""
    stem = getattr(source.content, "stem", source.table.name)
    if stem.casefold() != source.table.name:
        return str(stem)
    return reading.fields.only_document if reading.fields.labels else "document"


def _group(source: Source, reading: Reading) -> object:
    """Files share a grid where nothing tells them apart: a folder can hold thousands."""
    is_apart = source.is_beside_runs or bool(reading.scales.values)
    if not source.is_in_folder or (is_apart and source.content.suffix.lower() != ".json"):
        return id(source)
    return source.content.parent, reading.scales.named(source.names)


def _rows(record: Record, shapes: list[Shape]) -> tuple[str, list[Row]]:
    if not isinstance(record.content, Mapping):
        raise InputError(f"{record.place} is not a JSON object. Give each record as {{...}}.")
    try:
        shape = next(shape for shape in shapes if shape.recognises(record.content))
        rows = shape.rows(record.content, record.key)
        if shape.name and rows and is_blank(rows[0].get("document_id")):
            raise ValueError(
                f"reads as {shape.name}, but names no document. Add the key document_id, or keep "
                "a file for each document in a folder, named by its id."
            )
        return shape.name, rows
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
