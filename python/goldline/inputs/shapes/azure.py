"""Azure Document Intelligence, from Form Recognizer v2 on: REST responses and the SDKs' dicts."""

from collections.abc import Iterator
from typing import Any

from goldline.inputs.headers import folded
from goldline.inputs.parts import Row
from goldline.inputs.shapes.services import Json, Service, at, found

UNFINISHED = ["failed", "running", "notStarted", "canceled", "skipped"]
MARKS = {"selected": True, "unselected": False}


class Azure(Service):
    name = "Azure Document Intelligence"

    def is_response(self, node: Json) -> bool:
        return bool(
            isinstance(at(node, "analyzeResult"), dict)
            or (at(node, "createdDateTime") and node.get("status") in UNFINISHED)
            or (at(node, "apiVersion") and at(node, "modelId") and "pages" in node)
            or isinstance(at(node, "documentResults") or at(node, "readResults"), list)
            or _is_document(node)
        )

    def failure(self, response: Json) -> str | None:
        return response["status"] if response.get("status") in UNFINISHED else None

    def values(self, response: Json, document: str) -> Iterator[Row]:
        result = at(response, "analyzeResult") or response
        parts = result.get("documents") or at(result, "documentResults") or [result]
        fields = [field for part in parts for field in (part.get("fields") or {}).items()]
        for name, field in fields:
            # The v2 SDK numbers the keys that it finds with no labelled model.
            yield from self._rows(at(field, "labelData", "text") or name, field or {}, document)
        # Beside a model's fields, these would be second answers.
        for page in () if fields else at(result, "pageResults") or [result]:
            for pair in at(page, "keyValuePairs") or ():
                text = _text(pair.get("value"))
                value = MARKS.get(text.strip(":"), text) if text.startswith(":") else text
                yield found(_text(pair["key"]), value, pair.get("confidence"))

    def _rows(self, name: str, field: Json, document: str, item_id: str = "") -> Iterator[Row]:
        kind, value = _typed(field)
        if kind in ("array", "list"):
            for entry in filter(None, value or ()):
                is_item = _typed(entry)[0] in ("object", "dictionary")
                inner = self.item_id(document, name) if is_item else ""
                for row in self._rows(name, entry, document, item_id + inner):
                    yield row if is_item else self._listed(row)
        elif kind in ("object", "dictionary"):
            for key, member in (value or {}).items():
                yield from self._rows(f"{name}.{key}", member or {}, document, item_id)
        else:
            for each in _scalars(kind, value, _text(field) or at(field, "valueData", "text")):
                row = found(name, each, field.get("confidence")) | {"item_id": item_id or None}
                yield self._listed(row) if kind == "selectiongroup" else row

    def _listed(self, row: Row) -> Row:
        return row | {"is_list": "true"} if self.table.name == "labels" else row


def _is_document(node: Json) -> bool:
    """One of a result's documents, saved alone."""
    fields = node.get("fields")
    if not isinstance(fields, dict) or not (at(node, "docType") or at(node, "formType")):
        return False
    has_place = any(at(node, key) for key in ("boundingRegions", "spans", "pageRange"))
    return has_place and any(at(f, "type") or at(f, "valueType") for f in fields.values())


def _typed(field: Json) -> tuple[str, Any]:
    """The key of a value spells its type, except in the dicts of the Form Recognizer SDK."""
    if kind := at(field, "valueType"):
        return folded(kind), field.get("value")
    for key, value in field.items():
        if key.startswith("value") and value is not None:
            return folded(key).removeprefix("value"), value
    return folded(field.get("type") or ""), None


def _text(element: Json | None) -> str:
    return at(element, "content") or at(element, "text") or ""


def _scalars(kind: str, value: Any, text: str | None) -> list[Any]:
    """The text as printed, unless there is none or it stands for a mark."""
    if kind == "selectiongroup":
        return list(value or ())
    if kind == "selectionmark":
        return [MARKS.get((value or text or "").strip(":"))]
    if text and (kind not in ("boolean", "signature") or value is None):
        return [text]
    if kind == "currency":
        return [at(value, "amount")]
    if isinstance(value, dict):  # an address
        return [" ".join(filter(None, value.values()))]
    return [value]
