"""Blank sheets: a row for each document and a column for each field."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from openpyxl import Workbook, load_workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.comments import Comment
from openpyxl.styles import Alignment, Font
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.worksheet import Worksheet

from goldline.audits.readings import Audit, all_fields
from goldline.inputs.audit_forms import (
    ANNOTATOR,
    ASKED,
    CELL_MARK,
    CHOICES_SHEET,
    KEY,
    NOT_ASKED,
    NOTHING,
    SHEET_CONTEXT,
    Slot,
)
from goldline.spreadsheets import safe_cell

TEXT_FORMAT = "@"
LAST_ROW = 1_048_576
HINTS = {
    **dict.fromkeys([ASKED, KEY], "Leave this as it is."),
    ANNOTATOR: "Your name. A second reading is for someone who did not do the first.",
    NOTHING: "Choose yes if the document has none of the fields. A blank row stays open.",
}


def as_csv(audits: list[Audit]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(map(safe_cell, row) for row in _rows(audits))
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel guesses the encoding


def as_workbook(audits: list[Audit]) -> bytes:
    """A sheet for each class."""
    classes: dict[str, list[Audit]] = {}
    for audit in audits:
        classes.setdefault(audit.context["doc_class"], []).append(audit)
    book = Workbook()
    hidden, choices = book.worksheets[0], list[str]()
    hidden.title, hidden.sheet_state = CHOICES_SHEET, "hidden"
    for name, members in (classes or {"audits": []}).items():
        _fill(book.create_sheet(re.sub(r"[^\w -]", "_", name)[:27]), members, choices)
    for number, value in enumerate(choices, 1):
        _write(hidden, number, 1, value)
    book.move_sheet(hidden, len(book.worksheets) - 1)
    book.active = 0
    book.save(content := io.BytesIO())
    return content.getvalue()


def has_answers(path: Path) -> bool:
    """Whether someone has typed into a sheet that the queue wrote."""
    tables: list[Iterable[Sequence[object]]]
    if path.suffix.lower() == ".xlsx":
        tables = [sheet.values for sheet in load_workbook(path).worksheets]
    else:
        text = path.read_text(encoding="utf-8-sig", errors="replace")
        separator = max(",;\t", key=text.partition("\n")[0].count)
        tables = [csv.reader(io.StringIO(text), delimiter=separator)]
    return any(
        cell not in (None, "", NOT_ASKED)
        for table in tables
        for row in list(table)[1:]
        for cell in row[len(SHEET_CONTEXT) :]
    )


def _rows(audits: list[Audit]) -> list[list[str]]:
    slots = all_fields(audits)
    headers = {slot: slot.header for slot in slots}
    rows = [[*SHEET_CONTEXT, ANNOTATOR, NOTHING, *headers.values()]]
    for audit in audits:
        context = audit.context | {ASKED: CELL_MARK.join(headers[slot] for slot in audit.fields)}
        cells = ("" if slot in audit.fields else NOT_ASKED for slot in slots)
        rows.append([*(context[name] for name in SHEET_CONTEXT), "", "", *cells])
    return rows


def _fill(sheet: Worksheet, audits: list[Audit], choices: list[str]) -> None:
    rows, fields = _rows(audits), all_fields(audits)
    wrapped = Alignment(wrap_text=True, vertical="top")
    for number, row in enumerate(rows, 1):
        for place, text in enumerate(row, 1):
            _write(sheet, number, place, text)
            if place > len(SHEET_CONTEXT):
                sheet.cell(number, place).alignment = wrapped
    for number, audit in enumerate(audits, 2):
        if audit.link:
            sheet.cell(number, SHEET_CONTEXT.index("url") + 1).hyperlink = _printable(audit.link)
    hints = HINTS | {slot.header: _hint(slot) for slot in fields}
    offered = {NOTHING: ["yes"]} | {slot.header: values for slot, values in fields.items()}
    for place, header in enumerate(rows[0], 1):
        letter = get_column_letter(place)
        column = sheet.column_dimensions[letter]
        column.width, column.number_format = max(16, len(header) + 4), TEXT_FORMAT
        sheet.cell(1, place).font = Font(bold=True)
        if header in hints:
            sheet.cell(1, place).comment = Comment(hints[header], "Goldline", 100, 300)
        if values := offered.get(header):
            # A document may hold something outside the taxonomy, so other text is let in.
            drop_down = DataValidation(type="list", formula1=_listed(values, choices))
            drop_down.add(f"{letter}2:{letter}{LAST_ROW}")
            sheet.add_data_validation(drop_down)
    sheet.freeze_panes = "B2"


def _hint(slot: Slot) -> str:
    if slot.item_group:
        return "One line item a row. Insert a row below the document for each further item."
    if slot.is_list:
        return "One value a line. Alt+Enter starts a new line."
    return "As printed. Leave it blank if the document has none, or write: illegible"


def _listed(values: list[str], choices: list[str]) -> str:
    """A range, since a list that is written out has 255 characters and no commas in a value."""
    first = len(choices) + 1
    choices += values
    return f"{CHOICES_SHEET}!$A${first}:$A${len(choices)}"


def _write(sheet: Worksheet, row: int, column: int, text: str) -> None:
    cell = sheet.cell(row, column, _printable(text) or None)
    cell.number_format = TEXT_FORMAT
    if text:
        cell.data_type = "s"  # openpyxl would take =1+1 for a formula


def _printable(text: str) -> str:
    return ILLEGAL_CHARACTERS_RE.sub(" ", text)
