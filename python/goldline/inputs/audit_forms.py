"""What `goldline queue` and the readers agree on, so that a filled form explains itself."""

import re
from dataclasses import dataclass
from urllib.parse import quote, unquote

KEY, ANNOTATOR, NOTHING = "audit_key", "annotator_id", "holds_nothing"
CONTEXT = ["document_id", "url", "doc_class", "overdue_date", "first_read_by", KEY]
# In a sheet, the headers that a row asks for. A deleted column would otherwise read as "absent".
ASKED = "asked_fields"
SHEET_CONTEXT = [*CONTEXT[:-1], ASKED, KEY]
CHOICES_SHEET = "choices"
TASK_CONTEXT = ["audit_link", "audit_note"]
NOT_ASKED = "(not asked)"
FIRST, SECOND = "first", "second"
# In Label Studio, these join the columns of a line item, and mark a value outside the choices.
CELL_MARK, OTHER_MARK = "|", "?"
ESCAPED = "field:"
# The last row is what Label Studio's flat exports add.
RESERVED = {
    *(*SHEET_CONTEXT, *TASK_CONTEXT, ANNOTATOR, NOTHING),
    *(
        "id",
        "doc_id",
        "annotator",
        "annotation_id",
        "created_at",
        "updated_at",
        "lead_time",
        "agreement",
    ),
}


def audit_key(reading: str, document_id: str) -> str:
    """The id in a form that no spreadsheet takes for a number or a formula."""
    return f"{reading}:{quote(document_id, safe='')}"


def read_key(key: str) -> tuple[str, str]:
    reading, _, document_id = key.strip().partition(":")
    if reading not in (FIRST, SECOND) or not re.fullmatch(r"[\w.~%-]+", document_id):
        raise ValueError(f'has the {KEY} "{key}". Restore the one that `goldline queue` wrote.')
    return reading, unquote(document_id)


def unnamed_annotator(reading: str) -> str:
    return f"{reading} reading"


@dataclass(frozen=True)
class Slot:
    """A place for answers, headed `total`, `tags[]` for a list or `lines[].price` for items."""

    name: str
    is_list: bool = False
    item_group: str | None = None

    @property
    def header(self) -> str:
        text, group, prefix = self.name, self.item_group or "", ""
        if text in RESERVED or not re.fullmatch(r"\w[\w .%/()#-]*", text):
            text, group, prefix = quote(text, safe=""), quote(group, safe=""), ESCAPED
        if group:
            return f"{prefix}{group}[]{text.removeprefix(group)}"
        return prefix + text + ("[]" if self.is_list else "")

    @classmethod
    def of(cls, header: str) -> Slot:
        start, mark, end = header.removeprefix(ESCAPED).partition("[]")
        if header.startswith(ESCAPED):
            start, end = unquote(start), unquote(end)
        return cls(start + end, bool(mark), start if end else None)
