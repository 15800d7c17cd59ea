"""What the formats for entities share: each becomes a document with a list of `entities`."""

import hashlib
from collections.abc import Iterable, Mapping
from typing import Any

from goldline.engine.project import InputTable
from goldline.inputs.headers import ID_HEADERS, assign, detail_columns
from goldline.inputs.parts import Row
from goldline.inputs.reading import Reading
from goldline.inputs.shapes.documents import Documents


class EntityShape:
    def __init__(self, table: InputTable, reading: Reading) -> None:
        self.table, self.reading, self.documents = table, reading, Documents(table, reading)

    def document(
        self, record: Mapping[str, Any], key: str | None, entities: list[Row], *read: str
    ) -> list[Row]:
        """Beside the keys that were `read`, only details and known fields count."""
        others = [name for name in record if name not in read]
        wanted = {*ID_HEADERS, *detail_columns(self.table), *self.documents.roots}
        kept = {name: record[name] for name in assign(others, wanted)}
        for name in set(others) - kept.keys():
            self.reading.ignore(self.table.name, name)
        if key is None and not assign(kept, ID_HEADERS):
            kept["document_id"] = _id_of(record)
        return self.documents.rows(kept | {"entities": entities}, key)


def _id_of(record: Mapping[str, Any]) -> Any:
    """Tools that keep no id know a document by its text."""
    meta, text = record.get("meta"), record.get("text")
    for name in ID_HEADERS:
        if isinstance(meta, Mapping) and name in meta:
            return meta[name]
    if not isinstance(text, str):
        return None
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()[:16]


def entity(kind: Any, text: Any, start: Any, end: Any) -> Row:
    if kind is None or kind == "":
        raise ValueError("has a span with no label. Give it one.")
    return {"type": str(kind), "text": text, "start": start, "end": end}


def selected(text: Any, start: Any, end: Any) -> str:
    if not isinstance(text, str):
        raise ValueError('has spans with offsets alone, and no "text" to take them from. Add it.')
    if not (isinstance(start, int) and isinstance(end, int) and 0 <= start < end <= len(text)):
        raise ValueError(
            f"has a span from {start} to {end}, which is no part of its {len(text):,} characters "
            "of text. Mend its offsets."
        )
    return text[start:end]


def objects(value: Any, what: str) -> list[Mapping[str, Any]]:
    if not isinstance(value or [], list) or not all(isinstance(e, Mapping) for e in value or []):
        raise ValueError(f"has {what} that are not a list of objects. Export it again.")
    return value or []


def first_has(value: Any, *keys: str) -> bool:
    """Whether this is a list that starts with an object that has all the keys."""
    first = value[0] if isinstance(value, list) and value else None
    return isinstance(first, Mapping) and all(key in first for key in keys)


def chunks(tags: Iterable[str]) -> list[tuple[str, int, int]]:
    """Each entity's type, first token and last token. As in conlleval, a stray I- starts one."""
    found: list[tuple[str, int, int]] = []
    open_kind = None
    for at, tag in enumerate(tags):
        mark, kind = (tag[0], tag[2:]) if tag[1:2] == "-" else ("I", tag)
        if mark in "IMEL" and kind == open_kind:
            found[-1] = kind, found[-1][1], at
        elif tag != "O":
            found.append((kind, at, at))
        open_kind = kind if mark in "BIM" and tag != "O" else None
    return found
