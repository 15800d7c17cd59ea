"""Reads files and data frames of any supported shape into queries for the input tables."""

import codecs
import itertools
import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import duckdb
import pyarrow as pa

from goldline.engine.build import Build
from goldline.engine.project import InputTable
from goldline.errors import InputError
from goldline.inputs import columns, folder, json_files, nested, sheets, spellings, typed_cells
from goldline.inputs.document_details import DocumentDetails
from goldline.inputs.names import VALUE_TABLES, by_folded
from goldline.inputs.options import ReadOptions
from goldline.inputs.typed_numbers import CommaFields
from goldline.sql import file_literal

# Where a record came from, the record, and what its file's name says of it.
Record = tuple[str, Any, nested.Row]


class Reader:
    def __init__(self, build: Build, options: ReadOptions, notify: Callable[[str], None]) -> None:
        self.build, self.options, self.notify = build, options, notify
        self.connection = build.connection
        self.queries: dict[str, str] = {}
        self.specified: set[str] = set()
        self.comma_fields = CommaFields()
        self._names = (f"read_{number}" for number in itertools.count())
        self._ignored: dict[str, set[str]] = {}
        self._details = DocumentDetails()
        try:
            codecs.lookup(options.encoding or "utf-8")
        except LookupError:
            raise InputError(f"There is no encoding {options.encoding!r}. Try cp1252.") from None

    def read_folder(self, path: Path, skip: Sequence[str] = ()) -> dict[str, str]:
        found = folder.find_inputs(path, self.build.project.inputs, self.notify)
        return self.read({table: paths for table, paths in found.items() if table not in skip})

    def read(self, sources: Mapping[str, Sequence[Any]]) -> dict[str, str]:
        """A query for each table. Specs come first and labels next, since they name the fields."""
        order = {"field_specs": 0, "labels": 1}
        for name in sorted(sources, key=lambda name: order.get(name, 2)):
            table = self.build.project.inputs[name]
            parts = [query for source in sources[name] for query in self._source(table, source)]
            if parts:
                self.queries[name] = " union all by name ".join(f"({part})" for part in parts)
            if name == "field_specs":
                self.specified |= self._field_names(name)
                if parts:
                    self.learn_decimal_marks(self.queries[name])
        if documents := self._details.merged_with(self.queries.get("documents")):
            self.queries["documents"] = documents
        for name, keys in self._ignored.items():
            shown = ", ".join(sorted(keys)[:10]) + (" and more" if len(keys) > 10 else "")
            self.notify(f"{name}: these columns or keys play no part: {shown}.")
        for notice in self._details.notices:
            self.notify(notice)
        return self.queries

    def learn_decimal_marks(self, specs: str) -> None:
        names = self.connection.sql(f"""
            select trim(field_name::varchar)
            from (({specs}) union all by name select '' as decimal_mark, '' as field_type)
            where trim(decimal_mark::varchar) = ',' and lower(trim(field_type::varchar)) = 'number'
                and field_name is not null""")
        self.comma_fields = CommaFields(name for (name,) in names.fetchall())

    def _source(self, table: InputTable, source: Any) -> Iterator[str]:
        if not isinstance(source, str | os.PathLike):
            yield from self._object(table, source)
            return
        path = Path(source)
        if not path.exists():
            raise InputError(f"{path} does not exist.")
        files = [path]
        if path.is_dir():
            files = sorted(
                file
                for file in path.rglob("*")
                if file.is_file() and all(map(folder.is_visible, [file, file.parent]))
            )
        records: list[Iterable[Record]] = []
        for file in files:
            suffix = file.suffix.lower()
            if suffix in (".json", ".jsonl", ".ndjson"):
                records.append(self._json_records(table, file, path))
            elif suffix in folder.SUFFIXES:
                yield from self._tabular_file(table, file)
            elif path.is_dir():
                self.notify(f"{file} is not of a kind that Goldline reads, and was left out.")
            else:
                raise InputError(f"Cannot read {file}. Use one of: {', '.join(folder.SUFFIXES)}.")
        if records:
            yield self._records(table, str(path), itertools.chain.from_iterable(records))

    def _tabular_file(self, table: InputTable, path: Path) -> Iterator[str]:
        suffix = path.suffix.lower()
        if suffix == ".parquet":
            try:
                query = f"from read_parquet({file_literal(path.resolve())})"
                self.connection.sql(query)
            except duckdb.Error:
                raise InputError(f"{path} is not a whole Parquet file. Write it again.") from None
            yield self._typed(table, str(path), query)
        elif suffix.startswith(".xls"):
            for title, header, cells in sheets.read_workbook(path, table, self.comma_fields):
                yield self._sheet(table, f"{path}, sheet {title}", header, self._stored(cells))
        else:
            copy = Path(self.build.scratch.name) / f"{next(self._names)}.csv"
            header, query = sheets.read_csv(
                self.connection, path, table, self.options.encoding, copy
            )
            yield self._sheet(table, str(path), header, query)

    def _object(self, table: InputTable, source: Any) -> Iterator[str]:
        if getattr(source, "shape", (0, 1))[-1] == 0:
            source = []
        if isinstance(source, list | tuple):
            records = ((f"{table.name}[{at}]", row, nested.Row()) for at, row in enumerate(source))
            yield self._records(table, table.name, records)
        elif hasattr(source, "reset_index"):  # pandas, whose mixed columns Arrow would refuse
            frame = typed_cells.flat_frame(source, self.comma_fields)
            yield self._typed(table, table.name, self._stored(frame))
        elif hasattr(source, "collect"):
            yield from self._object(table, source.collect())
        elif hasattr(source, "__arrow_c_stream__"):
            yield self._typed(table, table.name, self._stored(_copied(pa.table(source))))
        else:
            raise InputError(
                f"{table.name} is a {type(source).__name__}. Give a path, a list of dicts, or a "
                "pandas, Polars or Arrow table."
            )

    def _json_records(self, table: InputTable, path: Path, root: Path) -> Iterator[Record]:
        if path.suffix.lower() != ".json":
            for place, record in json_files.read_json_lines(path, self.options.encoding):
                yield place, record, {}
            return
        content = json_files.read_json(path, self.options.encoding)
        defaults: nested.Row = {}
        if path != root and "document_id" in table.columns:
            defaults["document_id"] = path.stem
            if table.name in VALUE_TABLES and path.parent != root:
                column = "run_id" if table.name == "extractions" else "annotator_id"
                defaults[column] = path.relative_to(root).parts[0]
        if isinstance(content, list):
            for number, record in enumerate(content, 1):
                yield f"{path}, record {number}", record, defaults
        elif not defaults and isinstance(content, dict) and "document_id" not in content:
            for key, record in content.items():
                yield f'{path}, key "{key}"', record, {table.required_columns[0]: key}
        else:
            yield str(path), content, defaults

    def _records(self, table: InputTable, place: str, records: Iterable[Record]) -> str:
        ignore = self._ignorer(table)
        flattener = nested.Flattener(
            table, self.specified, self._known(), self.options.fields_key, ignore
        )
        rows = [row for record in records for row in flattener.rows(*record)]
        if table.name in VALUE_TABLES:
            rows = list(nested.spread_empty_containers(rows, flattener.known))
            for row in rows if self.comma_fields.names else ():
                row["value"] = self.comma_fields.spell(row.get("value"), row.get("field_name"))
        header = list(dict.fromkeys(itertools.chain.from_iterable(rows))) or table.required_columns
        try:
            cells = {
                f"c{at}": pa.array([row.get(name) for row in rows], pa.large_string())
                for at, name in enumerate(header)
            }
        except UnicodeError as error:
            raise InputError(f"{place} holds half of a Unicode character: {error}.") from None
        pairs = [(str(name), f"c{at}") for at, name in enumerate(header)]
        return self._conform(table, place, pairs, self._stored(pa.table(cells)))

    def _sheet(self, table: InputTable, place: str, header: list[str], query: str) -> str:
        named = [f"c{at}" for at, name in enumerate(header) if name.strip()]
        is_filled = " or ".join([f"trim({column}) <> ''" for column in named] or ["true"])
        pairs = [(name, f"c{at}") for at, name in enumerate(header)]
        query = self._conform(table, place, pairs, f"from ({query}) where {is_filled}")
        # A space beside an id cannot be seen in a sheet.
        ids = [name for name in self.connection.sql(query).columns if name.endswith("_id")]
        trimmed = ", ".join(f"trim({name}) as {name}" for name in ids)
        name = next(self._names)
        replace = f"replace ({trimmed})" if ids else ""
        self.connection.execute(f"create table {name} as select * {replace} from ({query})")
        if table.name in VALUE_TABLES and "fieldname" not in by_folded(header):
            for title in sheets.delete_sums(self.connection, name):
                self.notify(f'{place}: the row "{title}" sums up the sheet, and was left out.')
        return f"from {name}"

    def _typed(self, table: InputTable, place: str, query: str) -> str:
        relation = self.connection.sql(query)
        kinds = [kind.id for kind in relation.types]
        if {"list", "array", "struct", "map"}.intersection(kinds):
            rows = enumerate(relation.to_arrow_table().to_pylist(maps_as_pydicts="strict"), 1)
            return self._records(table, place, ((f"{place}, row {n}", r, {}) for n, r in rows))
        pairs = [
            (name, typed_cells.column_sql(name, kind, relation.columns, self.comma_fields))
            for name, kind in zip(relation.columns, kinds, strict=True)
        ]
        return self._conform(table, place, pairs, query)

    def _conform(
        self, table: InputTable, place: str, cells: list[tuple[str, str]], query: str
    ) -> str:
        is_long = any(header == "field_name" for header, _ in cells)
        known = set[str]() if is_long or table.name not in VALUE_TABLES else self._known()
        query = columns.conform(
            self.connection, place, table, cells, query, self.specified, known, self._ignorer(table)
        )
        query = spellings.respell(self.connection, place, query, self.options)
        if table.name in VALUE_TABLES:
            self._details.collect(table.name, query, self.connection.sql(query).columns)
        return query

    def _stored(self, data: Any) -> str:
        name = next(self._names)
        if isinstance(data, pa.Table):
            return self.build.expose(name, data)
        self.connection.register("given", data)
        self.connection.execute(f"create table {name} as from given; drop view given")
        return f"from {name}"

    def _ignorer(self, table: InputTable) -> Callable[[str], None]:
        return lambda key: self._ignored.setdefault(table.name, set()).add(key)

    def _known(self) -> set[str]:
        return self.specified | self._field_names("labels")

    def _field_names(self, table: str) -> set[str]:
        if table not in self.queries:
            return set()
        query = f"select distinct trim(field_name::varchar) from ({self.queries[table]})"
        return {name for (name,) in self.connection.sql(query).fetchall() if name}


def _copied(rows: pa.Table) -> pa.Table:
    """Marts are built later, and a column of numbers or times may be the caller's NumPy array."""
    columns = [
        pa.chunked_array([pa.concat_arrays([chunk]) for chunk in column.chunks], column.type)
        if pa.types.is_primitive(column.type)
        else column
        for column in rows.columns
    ]
    return pa.Table.from_arrays(columns, schema=rows.schema)
