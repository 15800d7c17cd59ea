"""Takes each table through the steps of reading."""

import itertools
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from goldline.engine.build import Build
from goldline.engine.project import InputTable
from goldline.inputs.checks import check
from goldline.inputs.checks.batches import joined
from goldline.inputs.checks.document_details import DocumentDetails
from goldline.inputs.checks.known_fields import refuse_unknown_shape
from goldline.inputs.checks.offsets import in_characters
from goldline.inputs.decode import decode
from goldline.inputs.find.sources import find_sources
from goldline.inputs.find.tables import find_tables
from goldline.inputs.names.columns import long_rows
from goldline.inputs.options import ReadOptions
from goldline.inputs.parts import VALUE_TABLES
from goldline.inputs.reading import Fields, Reading
from goldline.inputs.shapes import as_grids
from goldline.inputs.shapes.list_cells import lists_spread

# Specs come first and labels next, since they name the fields.
ORDER = {"field_specs": 0, "labels": 1, "extractions": 2}


def _turn(table: str) -> int:
    return ORDER.get(table, len(ORDER))


class Reader:
    def __init__(
        self,
        build: Build,
        options: ReadOptions,
        notify: Callable[[str], None],
        stored: Mapping[str, str] | None = None,
    ) -> None:
        """`stored` has queries for the tables that earlier loads brought."""
        self.reading = Reading(build, options, notify)
        self.stored = stored or {}
        self.tables = build.project.inputs

    def read_folder(self, path: Path) -> dict[str, str]:
        return self.read(find_tables(path, self.tables, self.reading.note))

    def read(self, given: Mapping[str, Sequence[Any]]) -> dict[str, str]:
        """A query for each table, from its paths or Python objects."""
        reading, queries = self.reading, dict[str, str]()
        details = DocumentDetails(reading)
        for name in sorted([*given, *self.tables.keys() - given.keys()], key=_turn):
            if name not in given and name not in reading.handed_on:
                continue
            reading.fields = Fields(
                reading.connection,
                queries.get("field_specs") or self.stored.get("field_specs"),
                [tables["labels"] for tables in (self.stored, queries) if "labels" in tables],
            )
            if parts := list(self._parts(self.tables[name], given.get(name, ()))):
                queries[name] = joined(name, parts, reading)
                if name == "extractions" and "labels" in queries:
                    refuse_unknown_shape(queries[name], queries["labels"], reading)
                for _, query in parts if name in VALUE_TABLES else ():
                    details.collect(name, query)
        if documents := details.merged_with(queries.get("documents")):
            queries["documents"] = documents
        texts = [tables["documents"] for tables in (self.stored, queries) if "documents" in tables]
        for name in filter(queries.__contains__, VALUE_TABLES):
            queries[name] = in_characters(name, queries[name], texts, reading)
        reading.finish()
        return queries

    def _parts(self, table: InputTable, given: Sequence[Any]) -> Iterator[tuple[str, str]]:
        reading = self.reading
        sources = (source for each in given for source in find_sources(table, each, reading))
        decoded = (part for source in sources for part in decode(source, reading))
        handed_on = reading.handed_on.pop(table.name, [])
        for grid in itertools.chain(as_grids(decoded, table, reading), handed_on):
            if query := check(grid, lists_spread(grid, long_rows(grid, reading), reading), reading):
                yield grid.source.batch, query
