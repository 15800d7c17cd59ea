"""Finds a sheet's header below its rows of title."""

from collections.abc import Sequence
from typing import Any

from goldline.errors import InputError
from goldline.inputs.headers import is_header
from goldline.inputs.parts import Source
from goldline.inputs.reading import Reading

MOST_TITLE_ROWS = 50
SEARCHED_ROWS = MOST_TITLE_ROWS + 1


def texts(row: Sequence[Any]) -> list[str]:
    return [text for cell in row if cell is not None and (text := str(cell).strip())]


def find_header(
    source: Source, place: str, rows: Sequence[Sequence[Any]], reading: Reading
) -> int | None:
    for start, row in enumerate(rows[:SEARCHED_ROWS]):
        if is_header(texts(row), source):
            if any(map(texts, rows[:start])):
                reading.note(f"{place}: the header is row {start + 1}. What is above is not read.")
            return start
    return None


def no_header(source: Source, rows: Sequence[Sequence[Any]], reading: Reading) -> None:
    """Refuse the file, unless it is only a summary that lies beside the runs' folders."""
    missing = f"{source.place} has no column {source.table.required_columns[0]}"
    if source.is_beside_runs:
        reading.note(f"{missing}, so it is no run and was left out.")
        return
    first = ", ".join(next(filter(None, map(texts, rows)), []))
    raise InputError(
        f"{missing}. Add it to the header, which may have at most {MOST_TITLE_ROWS} rows above it. "
        f'The first row is "{first[:200]}".'
    )
