"""Google Document AI: entities and form fields, in a whole document or a shard of one."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from goldline.inputs.parts import Row
from goldline.inputs.shapes.services import Json, Service, at, found

CHECKBOXES = {"filled_checkbox": True, "unfilled_checkbox": False}
# Under these, the first entry has a key that no other format gives it.
SIGNS = {
    "entities": ["mentionText", "textAnchor", "pageAnchor"],
    "pages": ["formFields", "detectedLanguages"],
}


class DocumentAi(Service):
    name = "Google Document AI"

    def is_response(self, node: Json) -> bool:
        node = _unwrapped(node)
        return bool(at(node, "shardInfo")) or any(
            at(entry, sign) is not None
            for key, signs in SIGNS.items()
            if isinstance(node.get(key), list)
            for entry in node[key][:1]
            for sign in signs
        )

    def failure(self, response: Json) -> str | None:
        error = _unwrapped(response).get("error") or {}
        return str(error.get("message") or error["code"]) if error.get("code") else None

    def document_of(self, response: Json, file_name: str) -> str:
        """A batch ends each file's name with its shard's number, but so can a document's id."""
        shard = at(_unwrapped(response), "shardInfo")
        whole = file_name.removesuffix(f"-{at(shard, 'shardIndex') or 0}")
        if whole == file_name or int(at(shard, "shardCount") or 1) > 1:
            return whole
        return whole if self._labelled & {whole, file_name} == {whole} else file_name

    @cached_property
    def _labelled(self) -> set[str]:
        queries = (f"select document_id::varchar from ({q})" for q in self.reading.fields.labels)
        sql = self.reading.connection.sql
        return {name for query in queries for (name,) in sql(query).distinct().fetchall()}

    def values(self, response: Json, document: str) -> Iterator[Row]:
        content = _unwrapped(response)
        for entity in content.get("entities") or ():
            yield from self._rows(entity, content, document)
        for page in content.get("pages") or ():
            for field in at(page, "formFields") or ():
                key, value = (_anchored(at(field, k), content) for k in ("fieldName", "fieldValue"))
                confidence = at(field, "fieldValue", "confidence") or None
                yield found(key, CHECKBOXES.get(at(field, "valueType"), value), confidence)

    def _rows(
        self, entity: Json, content: Json, document: str, parent: str = "", item_id: str = ""
    ) -> Iterator[Row]:
        name = entity.get("type") or entity["type_"]
        if parent:
            name = f"{parent}.{name.rpartition('/')[2]}"
        if properties := entity.get("properties"):
            item_id += self.item_id(document, name)
            for each in properties:
                yield from self._rows(each, content, document, name, item_id)
            return
        value: Any = at(entity, "normalizedValue", "booleanValue")
        if value is None:
            text = at(entity, "mentionText") or _anchored(entity, content)
            value = text or at(entity, "normalizedValue", "text")
        # Protocol buffers write a confidence that was never set as 0.
        row = found(name, value, entity.get("confidence") or None) | {"item_id": item_id or None}
        if not parent and len(segments := _segments(entity)) == 1:
            offset = int(at(content, "shardInfo", "textOffset") or 0)
            row |= {"span_start": offset + segments[0][0], "span_end": offset + segments[0][1]}
        yield row


def _unwrapped(node: Json) -> Json:
    return node["document"] if isinstance(node.get("document"), dict) else node


def _segments(element: Json) -> list[tuple[int, int]]:
    """JSON has these offsets as strings, and leaves out a zero."""
    return [
        (int(at(segment, "startIndex") or 0), int(at(segment, "endIndex") or 0))
        for segment in at(element, "textAnchor", "textSegments") or ()
    ]


def _anchored(element: Json, content: Json) -> str:
    text = content.get("text") or ""
    parts = (text[start:end] for start, end in _segments(element))
    return at(element, "textAnchor", "content") or "".join(parts)
