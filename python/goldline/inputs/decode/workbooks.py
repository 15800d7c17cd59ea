"""Excel workbooks: every visible worksheet that has the table's header."""

import itertools
from collections.abc import Iterator
from dataclasses import replace

from goldline.errors import InputError
from goldline.inputs.audit_forms import CHOICES_SHEET, KEY
from goldline.inputs.cells.grids import grid_of
from goldline.inputs.decode.titles import SEARCHED_ROWS, find_header, no_header, texts
from goldline.inputs.decode.worksheets import Worksheet, read_worksheets
from goldline.inputs.headers import by_folded, folded, is_header
from goldline.inputs.parts import Grid, Source
from goldline.inputs.reading import Reading


def decode(source: Source, reading: Reading) -> Iterator[Grid]:
    sheets = read_worksheets(source.content)
    read_headers: set[str] = set()
    unread = []
    for sheet in sheets:
        start = find_header(source, sheet.place, sheet.rows, reading)
        if start is None:
            unread.append(sheet)
            continue
        if sheet.uncalculated:
            raise InputError(
                f"{sheet.place}, cell {sheet.uncalculated[0]} is a formula that was never "
                "calculated. Recalculate the workbook in a spreadsheet program and save it."
            )
        _fill_merged(sheet, start, reading)
        columns = list(itertools.zip_longest(*sheet.rows[start:]))
        headers = ["" if column[0] is None else str(column[0]) for column in columns]
        read_headers.update(by_folded(h for h in texts(headers) if not is_header([h], source)))
        grid = grid_of(source, sheet.place, headers, [list(c[1:]) for c in columns], reading)
        yield replace(grid, is_sheet=True, serial_epoch=sheet.epoch)
    if len(unread) == len(sheets):
        no_header(source, [row for sheet in sheets for row in sheet.rows[:SEARCHED_ROWS]], reading)
        return
    for sheet in unread:
        if sheet.title != CHOICES_SHEET or folded(KEY) not in read_headers:  # the queue's own
            _leave_out(sheet, source, read_headers, reading)


def _fill_merged(sheet: Worksheet, start: int, reading: Reading) -> None:
    """A cell that is merged over several rows belongs to each."""
    for left, top, right, bottom in sheet.merged:
        row = sheet.rows[top] if start < top < len(sheet.rows) else []
        if left >= len(row) or row[left] is None:
            continue
        for below in sheet.rows[top + 1 : bottom + 1]:
            below.extend([None] * (left + 1 - len(below)))
            below[left] = row[left]
        if right > left:
            heading = f"{sheet.place}: a cell merged across columns counts in the first, in row"
            reading.note_among(heading, top + 1)


def _leave_out(sheet: Worksheet, source: Source, headers: set[str], reading: Reading) -> None:
    key = source.table.required_columns[0]
    for row in sheet.rows[:SEARCHED_ROWS]:
        names = by_folded(cell for cell in row if isinstance(cell, str) and cell.strip())
        if headers and len(names) > 1 and len(headers & names.keys()) >= min(2, len(headers)):
            raise InputError(
                f"{sheet.place} has the columns of another sheet, but no {key}. Rename one of "
                f"{', '.join(names.values())}, or hide the sheet to leave it out."
            )
    if sheet.is_hidden or any(map(texts, sheet.rows)):
        why = "are hidden" if sheet.is_hidden else f"have no column {key}"
        reading.note_among(f"{source.place}: these sheets {why}, and were not read", sheet.title)
