"""A record that stands for a whole document, with its fields at the top or under one key."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from goldline.engine.project import InputTable
from goldline.inputs.cells.python_values import is_blank, is_container
from goldline.inputs.headers import ID_HEADERS, assign, confidence_headers, detail_columns
from goldline.inputs.parts import ENTITY_KEYS, Row
from goldline.inputs.reading import Reading
from goldline.inputs.shapes.values import Values

WRAPPERS = ["fields", "data", "values", "labels", "extraction", "extractions", "output", "result"]


class Documents:
    """The names of known fields tell one from an envelope or a detail that shares its name."""

    name = ""

    def __init__(self, table: InputTable, reading: Reading) -> None:
        self.table, self.reading, self.values = table, reading, Values(table, reading)
        self.fields_key = reading.options.fields_key
        # Most records have the same keys.
        self._columns_of = cache(lambda keys: assign(keys, detail_columns(table)))
        self._fields_of = cache(lambda keys: assign(keys, self.roots))
        self._names_of = cache(self._field_names)
        self._specified_of = cache(lambda keys: assign(keys, reading.fields.specified))
        self._confidences_of = cache(lambda keys: confidence_headers(keys, table, self.roots))

    @property
    def roots(self) -> set[str]:
        return self.values.roots

    def recognises(self, record: Mapping[str, Any]) -> bool:
        return True

    def rows(self, record: Mapping[str, Any], key: str | None) -> list[Row]:
        columns = self._columns_of(tuple(record))
        wrapper = self._wrapper(record, columns)
        has_details = wrapper or key is None or "document_id" in columns.values()
        specified = {} if wrapper else self._specified_of(tuple(record))
        shared: Row = {"document_id": key}
        fields = {}
        for name, value in record.items():
            column = columns.get(name)
            is_field = name in specified and column != "document_id"
            if column and has_details and not is_field and not is_container(type(value)):
                shared[column] = value
            else:
                fields[name] = value
        if is_blank(shared["document_id"]):
            ids = assign(fields, ID_HEADERS)
            if not ids:
                raise ValueError("has no document_id. Add that key.")
            shared["document_id"] = fields.pop(min(ids, key=lambda n: ID_HEADERS.index(ids[n])))
        if wrapper:
            for name in fields.keys() - {wrapper[0]}:
                self.reading.ignore(self.table.name, name)
            fields = self._unwrapped(record, wrapper)
        else:
            self.reading.assume(self.table.name, "details", *shared)
            if "text" in fields.keys() - specified and fields.keys() & set(ENTITY_KEYS):
                shared["text"] = fields.pop("text")

        text = shared.pop("text", None)
        has_text = not is_blank(text) and text != ""
        rows = self._field_rows(fields, shared)
        # A record stands for the whole document, so it also says that there is nothing else.
        if self.table.name == "labels" or has_text or not rows:
            marker: Row = {"field_name": None, "value": None}
            rows.append(shared | marker | ({"text": text} if has_text else {}))
        return rows

    def _field_rows(self, fields: dict[str, Any], shared: Row) -> list[Row]:
        self.values.refuse_twins(fields)
        confidences = {
            name: {"confidence": fields.pop(header)}
            for name, header in self._confidences_of(tuple(fields)).items()
            if not is_container(type(fields[header]))
        }
        names = self._names_of(tuple(fields))
        return [
            row
            for key, value in fields.items()
            for row in self.values.rows(value, names[key], shared | confidences.get(key, {}))
        ]

    def _field_names(self, keys: tuple[str, ...]) -> dict[str, str]:
        names = {key: str(key) for key in keys} | self._fields_of(keys)
        self.reading.name_fields(self.table.name, names)
        return names

    def _wrapper(self, record: Mapping[str, Any], columns: Mapping[str, str]) -> list[str]:
        """The path to the key that the fields sit under, if they do."""
        if self.fields_key and self.fields_key.partition(".")[0] in record:
            return self.fields_key.split(".")
        outside = len(self._fields_of(tuple(record)))
        for key in WRAPPERS:
            inner = record.get(key, "")
            if key in self.roots or not isinstance(inner, Mapping | None):
                continue
            if self.roots and len(self._fields_of(tuple(inner or ()))) > outside:
                return [key]
            others = (other for other in record if other != key)
            is_alone = all(other in columns or other in ID_HEADERS for other in others)
            if is_alone or (self.roots and not outside and not inner):
                return [key]
            if not self.roots:
                self.reading.assume(self.table.name, "envelopes", key)
        return []

    @staticmethod
    def _unwrapped(record: Any, path: list[str]) -> dict[str, Any]:
        for key in path:
            record = record.get(key) or {}
            if not isinstance(record, Mapping):
                raise ValueError(f'holds no object under "{key}". Check --fields-key.')
        return dict(record)
