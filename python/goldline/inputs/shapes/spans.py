"""A text and its spans, as spaCy, Prodigy and doccano write them."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from goldline.inputs.parts import ENTITY_KEYS, Record, Row
from goldline.inputs.shapes.entities import EntityShape, entity, first_has, objects, selected

SPAN_KEYS = ["ents", *ENTITY_KEYS, "label", "labels"]
TOOL_KEYS = {"tokens", "relations", "Comments", "_input_hash"}
STARTS = ["start", "start_offset", "start_char"]
ENDS = ["end", "end_offset", "end_char"]
DETAILS = {"score": "confidence", "confidence": "confidence", "rule_id": "rule_id"}
ANSWERS = ("accept", "reject", "ignore")


class Spans(EntityShape):
    name = "spaCy, Prodigy or doccano spans"

    def recognises(self, record: Mapping[str, Any]) -> bool:
        is_prodigy = str(record.get("answer")) in ANSWERS and record.keys() & {"spans", *TOOL_KEYS}
        return bool(is_prodigy or self._span_key(record))

    def rows(self, record: Mapping[str, Any], key: str | None) -> list[Row]:
        if record.get("answer") in ANSWERS[1:]:
            self.reading.note_among(f"{self.table.name}: left out by answer", record["answer"])
            return []
        name = self._span_key(record) or "spans"
        spans = record.get(name) or []
        spans = [
            dict(zip(["start", "end", "label"], s, strict=False)) if _is_triple(s) else s
            for s in spans
        ]
        entities = [
            _entity(span, record)
            for span in objects(spans, "spans")
            if span.get("answer") not in ANSWERS[1:]
        ]
        details = {}
        if self.table.name == "labels":
            if annotator := record.get("_annotator_id") or record.get("_session_id"):
                details["annotator_id"] = annotator
            if record.get("_view_id") == "ner":  # a yes to one span, which says nothing of others
                details["is_complete"] = False
        read = [name, "tokens", "answer", "_annotator_id", "_session_id"]
        return self.document({**details, **record}, key, entities, *read)

    def _span_key(self, record: Mapping[str, Any]) -> str | None:
        """Entities with their own text, and no tool's keys beside them, are plain JSON."""
        if not isinstance(record.get("text"), str):
            return None
        is_from_tool = not TOOL_KEYS.isdisjoint(record)
        empty = None
        for name in SPAN_KEYS:
            spans = record.get(name)
            if not isinstance(spans, list) or name in self.documents.roots:
                continue
            is_special = is_from_tool or name not in ENTITY_KEYS
            if not spans:
                empty = empty or (name if is_special else None)
            elif _has_offsets(spans) and (is_special or not first_has(spans, "text", "start")):
                return name
        return empty


def from_pair(record: Record) -> Record:
    """spaCy's training pair, `[text, {"entities": [...]}]`, as an object."""
    match record.content:
        case [str(text), {"entities": spans}]:
            return replace(record, content={"text": text, "ents": spans})
    return record


def _has_offsets(spans: list[Any]) -> bool:
    return _is_triple(spans[0]) or any(first_has(spans, key) for key in [*STARTS, "token_start"])


def _is_triple(span: Any) -> bool:
    return isinstance(span, list | tuple) and list(map(type, span[:3])) == [int, int, str]


def _entity(span: Mapping[str, Any], record: Mapping[str, Any]) -> Row:
    start, end = (next((span[k] for k in keys if k in span), None) for keys in (STARTS, ENDS))
    if start is None and "token_start" in span:
        tokens = dict(enumerate(objects(record.get("tokens"), "tokens")))
        start = tokens.get(span["token_start"], {}).get("start")
        end = tokens.get(span.get("token_end", -1), {}).get("end")
    text = span.get("text") or selected(record.get("text"), start, end)
    found = entity(span.get("label", span.get("type")), text, start, end)
    return found | {column: span[key] for key, column in DETAILS.items() if key in span}
