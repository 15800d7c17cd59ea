"""Output dicts, such as {"entities": [...]} or {"label": ...}, as rows of an input table."""

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from goldline.errors import InputError

UNTYPED = "_NONE"
LIST_KEYS = {
    "ner": ["entities", "spans", "ner"],
    "extraction": ["spans", "entities", "items", "results"],
}
TEXTS = dict.fromkeys(["text", "type", "label"], pa.large_string())
OFFSETS = dict.fromkeys(["start", "end"], pa.int64())
REFUSALS = (pa.ArrowException, UnicodeError, TypeError, OverflowError)


def entries_of(output: Any, task: str | None) -> list[Any]:
    """What an output claims: its entities, its spans or its one label."""
    if output is None:
        return []
    if not isinstance(output, dict):
        raise InputError(f"An output must be a dict, not {type(output).__name__}: {output!r:.80}")
    if task == "classification" or (task is None and "label" in output):
        label = "" if output.get("label") is None else str(output["label"]).strip()
        return [{"label": label}] if label else []
    for key in LIST_KEYS.get(task or "ner", ()):
        if isinstance(output.get(key), list):
            return list(output[key])
    lists = [value for value in output.values() if isinstance(value, list)]
    if task == "ner":
        return []
    return [entry for value in (lists[:1] if task == "extraction" else lists) for entry in value]


class Rows:
    """Gathers entries, each of which becomes an entity of its type."""

    def __init__(self, spellings: dict[str, str]) -> None:
        # Labels match in any case, under the spelling that was seen first.
        self.spellings = spellings
        self.entries: list[Any] = []
        self.documents: list[int] = []
        self.rules: list[int] = []
        self.counts: list[int] = []

    def add(self, document: int, entries: list[Any], rule: int = 0) -> None:
        self.entries += entries
        self.documents.append(document)
        self.rules.append(rule)
        self.counts.append(len(entries))

    def table(self, has_offsets: bool) -> pa.Table:
        shape = pa.struct(TEXTS | (OFFSETS if has_offsets else {}))
        entities = self._as_given(shape) or self._made_plain(shape)
        texts, types, labels, *offsets = entities.flatten()
        kinds = (pc.if_else(pc.equal(names, ""), None, names) for names in (types, labels))
        return pa.table(
            {
                "document_id": np.array(self.documents, np.int64).repeat(self.counts),
                "rule_id": np.array(self.rules, np.int64).repeat(self.counts),
                "field_name": pc.coalesce(*kinds, UNTYPED),
                "value": texts,
                **dict(zip(["span_start", "span_end"], offsets, strict=False)),
            }
        )

    def _as_given(self, shape: pa.StructType) -> pa.StructArray | None:
        """The entries, if each is a dict with its text: Arrow then reads them in one pass."""
        if set(map(type, self.entries)) == {dict}:
            with suppress(*REFUSALS):
                entities = pa.array(self.entries, shape)
                return None if entities.field("text").null_count else entities
        return None

    def _made_plain(self, shape: pa.StructType) -> pa.StructArray:
        try:
            return pa.array([self._plain(_as_dict(entry)) for entry in self.entries], shape)
        except REFUSALS as error:
            raise InputError(
                f"An entity needs text, and whole numbers as offsets: {error}"
            ) from None

    def _plain(self, entry: dict[str, Any]) -> dict[str, Any]:
        text = _content(entry)
        if entry.keys() == {"label"}:
            entry = {"label": self.spellings.setdefault(text, entry["label"])}
        return entry | {key: _name(entry.get(key)) for key in ("type", "label")} | {"text": text}


def _name(kind: Any) -> Any:
    return _text(getattr(kind, "value", kind)) if kind else None


def _text(given: Any) -> Any:
    """What Arrow takes as text is left to it, so that both ways of reading agree."""
    return given if isinstance(given, str | bytes) else str(given)


def _content(entry: Mapping[str, Any]) -> Any:
    """What stands for the text of a label, or of a record that has none."""
    if entry.keys() == {"label"}:
        return str(entry["label"]).lower()
    if entry.get("text") is not None:
        return _text(entry["text"])
    ignored = ("start", "end", "score", "rule_id", "rule_name")
    rest = {key: value for key, value in entry.items() if key not in ignored}
    return json.dumps(rest, sort_keys=True, default=str)


def _as_dict(entry: Any) -> dict[str, Any]:
    if isinstance(entry, Mapping):
        return dict(entry)
    return vars(entry) if hasattr(entry, "__dict__") else {"text": entry}
