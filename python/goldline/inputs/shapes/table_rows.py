"""A record that is a row of the table."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from goldline.engine.project import InputTable
from goldline.inputs.cells.python_values import is_container
from goldline.inputs.headers import assign
from goldline.inputs.parts import VALUE_TABLES, Row, own_columns
from goldline.inputs.reading import Reading
from goldline.inputs.shapes.values import Values


class TableRows:
    name = ""

    def __init__(self, table: InputTable, reading: Reading) -> None:
        self.table, self.values = table, Values(table, reading)
        self.columns_of = cache(lambda keys: assign(keys, own_columns(table)))

    def recognises(self, record: Mapping[str, Any]) -> bool:
        return (
            self.table.name not in VALUE_TABLES
            or "field_name" in self.columns_of(tuple(record)).values()
        )

    def rows(self, record: Mapping[str, Any], key: str | None) -> list[Row]:
        columns = self.columns_of(tuple(record))
        row: Row = {}
        if key is not None:
            has_ids = "document_id" in self.table.columns
            row["document_id" if has_ids else self.table.required_columns[0]] = key
        row |= {columns.get(name, name): cell for name, cell in record.items()}
        if is_container(type(row.get("value"))) and row.get("field_name"):
            return list(self.values.rows(row["value"], str(row["field_name"]), row))
        return [row]
