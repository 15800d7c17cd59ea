"""What the readers of extraction services share: finding the response, and naming its fields."""

import re
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache, cached_property
from typing import Any

from goldline.engine.project import InputTable
from goldline.inputs.cells.python_values import is_blank, is_container
from goldline.inputs.headers import ID_HEADERS, assign, detail_columns, folded, roots_of, uncased
from goldline.inputs.parts import Row
from goldline.inputs.reading import Reading

type Json = Mapping[str, Any]
ENVELOPES = ["response", "result", "output", "data"]
TABLE_NAMES = {"items", "lineitems", "lineitem", "lines"}


@cache
def _snake_case(key: str) -> str:
    return re.sub("[A-Z]", r"_\g<0>", key).lower()


def at(node: Any, *path: str) -> Any:
    """What is under these camelCase keys, which Python's SDKs write in snake_case."""
    for key in path:
        if not isinstance(node, Mapping):
            return None
        node = node[key] if key in node else node.get(_snake_case(key))
    return node


def found(name: str, value: Any, confidence: float | None = None) -> Row:
    """A printed key's colon is no part of its name."""
    name = " ".join(name.split()).rstrip(": ")
    value = value.strip() or None if isinstance(value, str) else value
    return {"field_name": name, "value": value, "confidence": confidence}


class Service(ABC):
    name: str

    def __init__(self, table: InputTable, reading: Reading) -> None:
        self.table, self.reading = table, reading
        self._item_counts = Counter[tuple[str, str]]()
        self._field_of = cache(self._field)
        # A response's own `text` and `confidence` describe none of its values.
        details = set(detail_columns(table)) - {"text", "confidence"}
        self._columns_of = cache(lambda keys: assign(keys, {*details, *ID_HEADERS}))

    @abstractmethod
    def is_response(self, node: Json) -> bool: ...

    @abstractmethod
    def failure(self, response: Json) -> str | None:
        """Why the response holds no result, if it holds none."""

    @abstractmethod
    def values(self, response: Json, document: str) -> Iterable[Row]: ...

    def document_of(self, response: Json, file_name: str) -> str:
        return file_name

    def item_id(self, document: str, table: str) -> str:
        """Counted on through all of a document's pages and shards."""
        self._item_counts[document, table] += 1
        return f"{table}[{self._item_counts[document, table] - 1}]"

    def recognises(self, record: Json) -> bool:
        return self._response(record) is not None

    def rows(self, record: Json, key: str | None) -> list[Row]:
        response = self._response(record) or {}
        try:
            shared = self._details(record, key and self.document_of(response, key))
            failure = self.failure(response)
            rows = [] if failure else list(self.values(response, str(shared["document_id"])))
        except (AttributeError, KeyError, TypeError) as error:
            raise ValueError(
                f"is not as {self.name} writes it ({error!r}). Save the response unchanged."
            ) from None
        if failure:
            return self.reading.no_output(self.table.name, shared, failure)
        names = self._names({row["field_name"] for row in rows})
        rows = [shared | row | {"field_name": names[row["field_name"]]} for row in rows]
        rows = [row for row in rows if row["field_name"]]
        if self.table.name == "labels":
            details = ("confidence", "span_start", "span_end")
            rows = [{name: row[name] for name in row if name not in details} for row in rows]
        if self.table.name == "labels" or not rows:
            rows.append(shared | {"field_name": None, "value": None})
        return rows

    def _response(self, record: Json) -> Json | None:
        nodes = [record, *(record[key] for key in ENVELOPES if isinstance(record.get(key), dict))]
        return next(filter(self.is_response, nodes), None)

    def _details(self, record: Json, key: str | None) -> Row:
        details = {
            column: record[name]
            for name, column in self._columns_of(tuple(record)).items()
            if not is_container(type(record[name])) and not is_blank(record[name])
        }
        stated, *others = (details.pop(header, None) for header in ID_HEADERS)
        for document in (stated, key, *others):
            if document not in (None, ""):
                return details | {"document_id": document}
        return details | {"document_id": None}

    @cached_property
    def _known(self) -> set[str]:
        return self.reading.fields.naming(self.table.name)

    def _field(self, name: str) -> str:
        table, _, column = name.partition(".")
        spellings = [name]
        if column and folded(table) in TABLE_NAMES:
            roots = sorted(roots_of(self._known))
            spellings += [f"{root}.{column}" for root in roots if folded(root) in TABLE_NAMES]
        fields = (field for each in spellings for field in assign([each], self._known).values())
        field = next(fields, name)
        self.reading.assume(self.table.name, "fields", field)
        return field

    def _names(self, given: set[str]) -> dict[str, str]:
        """`Discount %` is not the field discount where `Discount` stands beside it."""
        names = {name: self._field_of(name) for name in given}
        alike = {name for name, field in names.items() if uncased(name) == uncased(field)}
        taken = {names[name] for name in alike}
        return names | {name: name for name in given - alike if names[name] in taken}
