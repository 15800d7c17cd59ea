"""A workbook's cells as their author saw them, wherever the format changes the meaning."""

import contextlib
import re
import warnings
import zipfile
from dataclasses import dataclass, field
from datetime import datetime
from functools import cache
from pathlib import Path
from typing import Any

from goldline.errors import InputError
from goldline.inputs.cells.python_values import Percentage

# openpyxl's streaming mode gives none of these three, so they are looked for in the XML.
MERGED = re.compile(rb"<(?:\w+:)?mergeCell\s+ref=[\"']([A-Z]+\d+:[A-Z]+\d+)")
FORMULA = re.compile(rb"<(?:\w+:)?f[\s>]")
AWAITS_CALCULATION = re.compile(rb"fullCalcOnLoad=[\"'](1|true)")


@dataclass
class Worksheet:
    title: str
    place: str
    epoch: datetime
    is_hidden: bool
    rows: list[list[Any]] = field(default_factory=list)
    merged: list[list[int]] = field(default_factory=list)  # left, top, right, bottom; from 0
    uncalculated: list[str] = field(default_factory=list)


def read_worksheets(path: Path) -> list[Worksheet]:
    try:
        with warnings.catch_warnings(action="ignore"), _opened(path, saved_values=True) as book:
            return [_worksheet(path, sheet) for sheet in book.worksheets]
    except Exception as error:  # openpyxl passes on whatever its ZIP and XML readers raise
        raise InputError(f"{path} is not a readable workbook. Save it again as .xlsx.") from error


def _opened(path: Path, saved_values: bool) -> Any:
    import openpyxl

    return contextlib.closing(openpyxl.load_workbook(path, read_only=True, data_only=saved_values))


def _worksheet(path: Path, sheet: Any) -> Worksheet:
    from openpyxl.utils import range_boundaries

    is_hidden = sheet.sheet_state != "visible"
    found = Worksheet(sheet.title, f"{path}, sheet {sheet.title}", sheet.parent.epoch, is_hidden)
    if is_hidden:
        return found
    sheet.reset_dimensions()  # some writers state too small a range
    cells = list(sheet.iter_rows())
    found.rows = [list(map(_shown, row)) for row in cells]
    with sheet._get_source() as part:
        xml = part.read()
    for area in MERGED.findall(xml):
        found.merged.append([(edge or 1) - 1 for edge in range_boundaries(area.decode())])
    if FORMULA.search(xml):
        found.uncalculated = _uncalculated(path, sheet.title, cells)
    return found


def _uncalculated(path: Path, title: str, cells: list[Any]) -> list[str]:
    """Programs that write formulas save no result for them, or 0 and a request to calculate."""
    with zipfile.ZipFile(path) as archive:
        settings = b"".join(archive.read(n) for n in archive.namelist() if "workbook.xml" in n)
    placeholders = (None, 0) if AWAITS_CALCULATION.search(settings) else (None,)
    doubtful = {
        cell.coordinate
        for row in cells
        for cell in row
        if hasattr(cell, "coordinate") and _saved_number(cell) in placeholders
    }
    if not doubtful:
        return []
    with _opened(path, saved_values=False) as book:
        book[title].reset_dimensions()
        formulas = (
            cell for row in book[title].iter_rows() for cell in row if cell.data_type == "f"
        )
        return [cell.coordinate for cell in formulas if cell.coordinate in doubtful]


def _saved_number(cell: Any) -> object:
    if cell.data_type == "d" and str(cell.value) == "00:00:00":  # 0 under a date's format
        return 0
    return cell.value if cell.data_type == "n" else "no number"


def _shown(cell: Any) -> Any:
    value = cell.value
    if isinstance(value, str) and "_x00" in value:
        # Excel escapes control characters. Line ends are then as a CSV file's are read.
        value = re.sub("_x(00[01][0-9A-Fa-f])_", lambda code: chr(int(code[1], 16)), value)
    if isinstance(value, str):
        return value.replace("\r\n", "\n")
    if isinstance(value, datetime) and value.day == 1 and (month := _month(cell.number_format)):
        return value.strftime(month)
    if type(value) not in (int, float):
        return value
    if re.fullmatch("00+", cell.number_format) and value == int(value):
        return str(int(value)).zfill(len(cell.number_format))
    factor = _percent_factor(cell.number_format)
    return Percentage(value * factor) if factor else value


@cache
def _month(number_format: str) -> str | None:
    """Excel stores a typed month as its first day, under a format that shows no day."""
    shown = re.sub(r'"[^"]*"|\\.|\[[^]]*]|;.*', "", number_format.lower())
    if set(re.findall("[a-z]", shown)) != {"m", "y"}:
        return None
    return "%b %Y" if "mmm" in shown else "%Y-%m" if shown.startswith("y") else "%m/%Y"


@cache
def _percent_factor(number_format: str) -> int | None:
    """A bare % shows a hundred times the number. One that is quoted or escaped is only a sign."""
    shown = re.sub(r"[_*].|\[[^]]*]", "", number_format)
    if "%" in re.sub(r'"[^"]*"|\\.', "", shown):
        return 100
    return 1 if "%" in shown else None
