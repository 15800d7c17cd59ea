"""Nested records as long rows: objects become dotted names, arrays lists and line items."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import Any

from goldline.engine.project import InputTable
from goldline.errors import InputError
from goldline.inputs.cells import as_text
from goldline.inputs.json_files import DEEPEST_NESTING, TOO_DEEP
from goldline.inputs.names import DOCUMENT_COLUMNS, ID_HEADERS, VALUE_TABLES, by_folded, folded

Row = dict[str, str | None]
WRAPPERS = ["fields", "data", "values", "labels", "extraction", "extractions", "output", "result"]
ENTITY_KEYS = ["entities", "spans", "ner"]
VALUE_DETAILS = {
    "confidence": "confidence",
    "rule_id": "rule_id",
    "start": "span_start",
    "end": "span_end",
    "span_start": "span_start",
    "span_end": "span_end",
}


class Flattener:
    """Turns one table's records into its rows.

    `specified` holds the field names of the specs, and `known` those of the labels as well. They
    tell a field from an envelope or a detail that happens to share its name.
    """

    def __init__(
        self,
        table: InputTable,
        specified: set[str],
        known: set[str],
        fields_key: str | None,
        ignore: Callable[[str], None],
    ) -> None:
        self.table, self.specified, self.known = table, specified, known
        self.fields_key, self.ignore = fields_key, ignore
        self.roots = {name.partition(".")[0] for name in known}
        extra = DOCUMENT_COLUMNS if table.name in VALUE_TABLES else []
        columns = by_folded([*table.columns, *extra])
        self.column_of = cache(lambda key: columns.get(folded(str(key))))

    def rows(self, place: str, record: Any, defaults: Row) -> list[Row]:
        if not isinstance(record, Mapping):
            raise InputError(f"{place} is not a JSON object. Give each record as {{...}}.")
        named = {self.column_of(key) or key: value for key, value in record.items()}
        try:
            if self.table.name not in VALUE_TABLES or "field_name" in named:
                return self._long_rows(named, defaults)
            return self._document_rows(record, defaults)
        except ValueError as error:
            raise InputError(f"{place} {error}") from None

    def _long_rows(self, record: dict[str, Any], defaults: Row) -> list[Row]:
        value = record.get("value")
        row = defaults | {key: as_text(cell) for key, cell in record.items()}
        if isinstance(value, Mapping | list) and (name := row.get("field_name")):
            return list(self._values(value, name, row, 1))
        return [row]

    def _document_rows(self, record: Mapping[str, Any], defaults: Row) -> list[Row]:
        wrapper = self._wrapper(record)
        is_enveloped = wrapper or "document_id" in map(self.column_of, record)
        shared, fields = dict(defaults), {}
        for key, value in record.items():
            column = self.column_of(key)
            is_detail = column not in (None, "value") and not isinstance(value, Mapping | list)
            is_field = not wrapper and key in self.specified and column != "document_id"
            if column and is_detail and not is_field and (is_enveloped or not defaults):
                shared[column] = as_text(value)
            else:
                fields[key] = value
        if shared.get("document_id") is None:
            id_keys = [key for key in ID_HEADERS if key in fields]
            if not id_keys:
                raise ValueError("has no document_id. Add that key.")
            shared["document_id"] = as_text(fields.pop(id_keys[0]))
        if wrapper:
            for key in fields.keys() - {wrapper[0]}:
                self.ignore(key)
            fields = self._unwrapped(record, wrapper)
        elif "text" in fields.keys() - self.specified and fields.keys() & set(ENTITY_KEYS):
            shared["text"] = as_text(fields.pop("text"))

        text = shared.pop("text", None)
        rows = list(self._values(fields, "", shared, 0))
        # A record stands for the whole document, so it also says that there is nothing else.
        if self.table.name == "labels" or text or not rows:
            marker: Row = {"field_name": None, "value": None}
            rows.append(shared | marker | ({"text": text} if text else {}))
        return rows

    def _wrapper(self, record: Mapping[str, Any]) -> list[str]:
        """The path to the key that the fields sit under, if they do."""
        if self.fields_key and self.fields_key.partition(".")[0] in record:
            return self.fields_key.split(".")
        outside = len(self.roots.intersection(record))
        for key in WRAPPERS:
            inner = record.get(key, "")
            if key in self.roots or not isinstance(inner, Mapping | None):
                continue
            if self.roots and len(self.roots.intersection(inner or ())) > outside:
                return [key]
            others = (other for other in record if other != key)
            is_alone = all(self.column_of(other) or other in ID_HEADERS for other in others)
            if is_alone or (self.roots and not outside and not inner):
                return [key]
        return []

    @staticmethod
    def _unwrapped(record: Any, path: list[str]) -> dict[str, Any]:
        for key in path:
            record = record.get(key) or {}
            if not isinstance(record, Mapping):
                raise ValueError(f'holds no object under "{key}". Check --fields-key.')
        return dict(record)

    def _values(self, value: Any, name: str, row: Row, depth: int) -> Iterator[Row]:
        if depth > DEEPEST_NESTING:
            raise ValueError(TOO_DEEP)
        if isinstance(value, tuple) or getattr(value, "ndim", 0) > 0:
            value = list(value)
        if isinstance(value, list):
            listed = row | {"is_list": "true"} if self.table.name == "labels" else row
            yield from self._array(value, name, listed, depth)
        elif not isinstance(value, Mapping):
            yield row | {"field_name": name, "value": as_text(value)}
        elif name and self._is_leaf(value, name):
            row = row | _details(value)
            is_object = f"{name}.value" in self.known
            for key, inner in value.items():
                if f"{name}.{key}" in self.known or (is_object and key not in VALUE_DETAILS):
                    yield from self._values(inner, f"{name}.{key}", row, depth + 1)
                elif key == "value":
                    yield from self._values(inner, name, row, depth + 1)
                elif key not in VALUE_DETAILS:
                    self.ignore(key)
        else:
            for key, inner in value.items():
                yield from self._values(
                    inner, f"{name}.{key}" if name else str(key), row, depth + 1
                )

    def _is_leaf(self, value: Mapping[str, Any], name: str) -> bool:
        if "value" not in value:
            return False
        return "confidence" in value or (name in self.known and f"{name}.value" not in self.known)

    def _array(self, array: list[Any], name: str, row: Row, depth: int) -> Iterator[Row]:
        if not array:
            yield row | {"field_name": name, "value": None}
        for index, entry in enumerate(array):
            if isinstance(entry, list):
                entry = {str(place): cell for place, cell in enumerate(entry)}
            is_column = f"{name}.value" in self.known
            if not isinstance(entry, Mapping) or (self._is_leaf(entry, name) and not is_column):
                yield from self._values(entry, name, row, depth + 1)
            elif self._is_entity(entry, name):
                kind = as_text(entry.get("type") or entry.get("label")) or name
                yield row | _details(entry) | {"field_name": kind, "value": as_text(entry["text"])}
            else:
                item = f"{row.get('item_id') or ''}{name}[{index}]"
                yield from self._values(entry, name, row | {"item_id": item}, depth + 1)

    def _is_entity(self, entry: Mapping[str, Any], name: str) -> bool:
        if "text" not in entry or f"{name}.text" in self.known:
            return False
        offsets = _details(entry)
        return name in ENTITY_KEYS or all(
            (offsets.get(column) or "").isdigit() for column in ("span_start", "span_end")
        )


def _details(entry: Mapping[str, Any]) -> Row:
    return {column: as_text(entry[key]) for key, column in VALUE_DETAILS.items() if key in entry}


def spread_empty_containers(rows: list[Row], known: set[str]) -> Iterator[Row]:
    """A null or `[]` where other records have an object or line items says that all is absent."""
    members: dict[str, list[str | None]] = {key: [None] for key in ENTITY_KEYS}
    for name in sorted(known.union(row.get("field_name") or "" for row in rows)):
        for end in (end for end, mark in enumerate(name) if mark == "."):
            members.setdefault(name[:end], []).append(name)
    for row in rows:
        inside = row.get("value") is None and members.get(row.get("field_name") or "")
        if inside:
            yield from (row | {"field_name": name} for name in inside)
        else:
            yield row
