"""A nested value as long rows: objects become dotted names, and arrays lists and line items."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any

from goldline.engine.project import InputTable
from goldline.inputs.cells.python_values import is_blank
from goldline.inputs.headers import roots_of
from goldline.inputs.parts import DEEPEST_NESTING, ENTITY_KEYS, TOO_DEEP, Row
from goldline.inputs.reading import Reading

VALUE_DETAILS = {
    "confidence": "confidence",
    "rule_id": "rule_id",
    "start": "span_start",
    "end": "span_end",
    "span_start": "span_start",
    "span_end": "span_end",
}


class Values:
    def __init__(self, table: InputTable, reading: Reading) -> None:
        self.table, self.reading = table.name, reading

    @cached_property
    def known(self) -> set[str]:
        return self.reading.fields.naming(self.table)

    @cached_property
    def roots(self) -> set[str]:
        return roots_of(self.known)

    def rows(self, value: Any, name: str, row: Row, depth: int = 1) -> Iterator[Row]:
        if depth > DEEPEST_NESTING:
            raise ValueError(TOO_DEEP)
        if isinstance(value, tuple) or getattr(value, "ndim", 0) > 0:
            value = list(value)
        if isinstance(value, list):
            listed = row | {"is_list": "true"} if self.table == "labels" else row
            yield from self._array(value, name, listed, depth)
        elif not isinstance(value, Mapping):
            yield row | {"field_name": name, "value": None if is_blank(value) else value}
        elif self._is_leaf(value, name):
            row = row | _details(value)
            is_object = f"{name}.value" in self.known
            for key, inner in value.items():
                if f"{name}.{key}" in self.known or (is_object and key not in VALUE_DETAILS):
                    yield from self.rows(inner, f"{name}.{key}", row, depth + 1)
                elif key == "value":
                    yield from self.rows(inner, name, row, depth + 1)
                elif key not in VALUE_DETAILS:
                    self.reading.ignore(self.table, key)
        else:
            self.refuse_twins(value)
            if is_blank(row.get("item_id")) and self._is_only_row(value, name):
                row = row | {"item_id": f"{name}[0]"}
                row |= {"is_list": "true"} if self.table == "labels" else {}
            if "value" in value:
                self.reading.assume(self.table, "objects", name)
            for key, inner in value.items():
                yield from self.rows(inner, f"{name}.{key}", row, depth + 1)

    @staticmethod
    def refuse_twins(value: Mapping[str, Any]) -> None:
        for key in value:
            if isinstance(key, str) and "." in key:
                inner: Any = value
                for step in key.split("."):
                    inner = inner.get(step) if isinstance(inner, Mapping) else None
                if inner is not None:
                    raise ValueError(f'has "{key}" both as a key and inside an object. Keep one.')

    def _is_only_row(self, value: Mapping[str, Any], name: str) -> bool:
        """A table of one row is often written without its array."""
        fields = self.reading.fields
        cells = {f"{name}.{key}" for key, cell in value.items() if not isinstance(cell, list)}
        if self.table == "labels":
            return len(cells) > 1 and cells <= fields.lists & fields.specified
        return not cells.isdisjoint(fields.item_columns)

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
                yield from self.rows(entry, name, row, depth + 1)
            elif self._is_entity(entry, name):
                for key in entry.keys() - {"text", "type", "label", *VALUE_DETAILS}:
                    self.reading.ignore(self.table, key)
                kind = str(entry.get("type") or entry.get("label") or name)
                yield row | _details(entry) | {"field_name": kind, "value": entry["text"]}
            else:
                outer = "" if is_blank(row.get("item_id")) else row["item_id"]
                item = {"item_id": f"{outer}{name}[{index}]"}
                yield from self.rows(entry, name, row | item, depth + 1)

    def _is_entity(self, entry: Mapping[str, Any], name: str) -> bool:
        if "text" not in entry or f"{name}.text" in self.known:
            return False
        offsets = [str(_details(entry).get(column)) for column in ("span_start", "span_end")]
        return name in ENTITY_KEYS or all(text.removesuffix(".0").isdigit() for text in offsets)


def _details(entry: Mapping[str, Any]) -> Row:
    return {column: entry[key] for key, column in VALUE_DETAILS.items() if key in entry}


def spread_empty_containers(groups: list[list[Row]], known: set[str]) -> None:
    """A null or `[]` where other records have an object or line items says that all is absent."""
    given = (row.get("field_name") for rows in groups for row in rows)
    members: dict[str, list[str | None]] = {key: [None] for key in ENTITY_KEYS}
    for name in sorted(known.union(name for name in given if isinstance(name, str))):
        for end in (end for end, mark in enumerate(name) if mark == "."):
            members.setdefault(name[:end], []).append(name)

    def spread(row: Row) -> list[Row]:
        inside = members.get(str(row.get("field_name")))
        is_empty = inside and is_blank(row.get("value"))
        return [row | {"field_name": name} for name in inside] if inside and is_empty else [row]

    for rows in groups:
        rows[:] = [each for row in rows for each in spread(row)]
