"""The readings that the published queue is waiting for."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from goldline.errors import InputError
from goldline.inputs import audit_forms as forms
from goldline.inputs.audit_forms import FIRST, SECOND, Slot
from goldline.report.render import published

type Choices = dict[Slot, list[str]]


@dataclass(frozen=True)
class Audit:
    """One reading of one document. It holds nothing of the model's answer."""

    context: dict[str, str]
    fields: Choices
    is_overdue: bool
    needs_offsets: bool

    @property
    def link(self) -> str | None:
        """Any other kind of address is only shown, since a click could run it."""
        return url if re.match("(?i)https?://", url := self.context["url"]) else None


def open_audits(out: Path) -> dict[str, list[Audit]]:
    """First and second readings, those that fall due soonest first."""
    with published(out) as query:
        rows = query("""select audit_queue.*, as_of_date from audit_queue, publication
            where open_reading_count > 0 order by issued_date, sample_date, document_id""")
    if rows and "fields" not in rows[0]:
        raise InputError(f"The marts in {out} have no fields to label. Build them again.")
    audits: dict[str, list[Audit]] = {FIRST: [], SECOND: []}
    fields = {text: _fields(text) for text in {row["fields"] for row in rows}}
    with_offsets = {
        text for text in fields if any(field["needs_offsets"] for field in json.loads(text))
    }
    for row in rows:
        reader = row["first_annotator_id"] or ""
        turns = [FIRST, SECOND][: row["open_reading_count"]]
        # Unless the second reading came back before the first.
        if row["is_labelled"] and not reader.endswith(forms.unnamed_annotator(SECOND)):
            turns = [SECOND]
        for turn in turns:
            cells = row | {
                "first_read_by": reader,
                forms.KEY: forms.audit_key(turn, row["document_id"]),
            }
            context = {name: str(cells[name] or "") for name in forms.CONTEXT}
            is_overdue = row["overdue_date"] <= row["as_of_date"]
            audits[turn].append(
                Audit(context, fields[row["fields"]], is_overdue, row["fields"] in with_offsets)
            )
    return audits


def all_fields(audits: Iterable[Audit]) -> Choices:
    """What any of them asks for, with line items last."""
    merged: dict[Slot, dict[str, None]] = {}
    for audit in audits:
        for slot, choices in audit.fields.items():
            merged.setdefault(slot, {}).update(dict.fromkeys(choices))
    return {slot: list(merged[slot]) for slot in sorted(merged, key=lambda s: s.item_group or "")}


def _fields(text: str) -> Choices:
    return {
        Slot(
            field["name"], field["is_list"] or bool(field["item_group"]), field["item_group"]
        ): field["choices"]
        for field in json.loads(text)
    }
