"""Output dicts, such as {"entities": [...]} or {"label": ...}, as rows of an input table."""

import json
from collections.abc import Mapping
from typing import Any

import pyarrow as pa

from goldline.errors import InputError

UNTYPED = "_NONE"
LIST_KEYS = {
    "ner": ["entities", "spans", "ner"],
    "extraction": ["spans", "entities", "items", "results"],
}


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

    def add(self, document: int, entries: list[Any], rule: int = 0) -> None:
        self.entries += entries
        self.documents += [document] * len(entries)
        self.rules += [rule] * len(entries)

    def table(self) -> pa.Table:
        entries = [e if type(e) is dict else _as_dict(e) for e in self.entries]
        kinds = [e.get("type") or e.get("label") or UNTYPED for e in entries]
        texts: list[Any] = [e.get("text") for e in entries]
        for place, text in enumerate(texts):
            if type(text) is not str:
                texts[place] = _content(entries[place])
                if entries[place].keys() == {"label"}:
                    kinds[place] = self.spellings.setdefault(texts[place], kinds[place])
        names = {kind: str(getattr(kind, "value", kind)) for kind in set(kinds)}
        try:
            columns = {
                "document_id": pa.array(self.documents, pa.int64()),
                "rule_id": pa.array(self.rules, pa.int64()),
                "field_name": pa.array(map(names.get, kinds), pa.string(), size=len(kinds)),
                "value": pa.array(texts, pa.large_string()),
                "span_start": pa.array([e.get("start") for e in entries], pa.int64()),
                "span_end": pa.array([e.get("end") for e in entries], pa.int64()),
            }
        except (pa.ArrowException, UnicodeError, TypeError) as error:
            raise InputError(
                f"An entity needs text, and whole numbers as offsets: {error}"
            ) from None
        return pa.table(columns)


def _content(entry: Mapping[str, Any]) -> str:
    """What stands for the text of a label, or of a record that has none."""
    if entry.keys() == {"label"}:
        return str(entry["label"]).lower()
    if entry.get("text") is not None:
        return str(entry["text"])
    ignored = ("start", "end", "score", "rule_id", "rule_name")
    rest = {key: value for key, value in entry.items() if key not in ignored}
    return json.dumps(rest, sort_keys=True, default=str)


def _as_dict(entry: Any) -> dict[str, Any]:
    if isinstance(entry, Mapping):
        return dict(entry)
    return vars(entry) if hasattr(entry, "__dict__") else {"text": entry}
