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
    """Gathers entries column by column. Every entry becomes an entity of its type."""

    def __init__(self, spellings: dict[str, str]) -> None:
        # Labels match in any case, under the spelling that was seen first.
        self.spellings = spellings
        self.rows: list[tuple[int, int, str | None, str | None, Any, Any]] = []

    def add(self, document: int, entries: list[Any], rule: int = 0) -> None:
        for entry in entries:
            if not isinstance(entry, dict):
                entry = _as_dict(entry)
            kind, text = entry.get("type") or entry.get("label") or UNTYPED, entry.get("text")
            start, end = entry.get("start"), entry.get("end")
            if text is None:
                text = self._content(entry)
                if len(entry) == 1 and "label" in entry:
                    kind = self.spellings.setdefault(text, kind)
            # The mark keeps a blank text from counting as absent.
            self.rows.append((document, rule, str(getattr(kind, "value", kind)), f"={text}", start, end))

    def mark(self, document: int) -> None:
        """Say that the document was read, even if it holds nothing."""
        self.rows.append((document, 0, None, None, None, None))

    def table(self) -> pa.Table:
        names = ["document_id", "rule_id", "field_name", "value", "span_start", "span_end"]
        kinds = [pa.int64(), pa.int64(), pa.string(), pa.string(), pa.float64(), pa.float64()]
        row = pa.struct(list(zip(names, kinds, strict=True)))
        try:
            return pa.Table.from_struct_array(pa.array(self.rows, row))
        except (pa.ArrowException, UnicodeError) as error:
            raise InputError(f"An entity needs text, and numbers as offsets: {error}") from None

    @staticmethod
    def _content(entry: Mapping[str, Any]) -> str:
        if len(entry) == 1 and "label" in entry:
            return str(entry["label"]).lower()
        rest = {key: value for key, value in entry.items() if key not in ("rule_id", "rule_name")}
        return json.dumps(rest, sort_keys=True, default=str)


def _as_dict(entry: Any) -> dict[str, Any]:
    if isinstance(entry, Mapping):
        return dict(entry)
    return vars(entry) if hasattr(entry, "__dict__") else {"text": entry}
