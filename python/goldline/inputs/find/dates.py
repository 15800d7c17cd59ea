"""The date in a folder's name, as text that sorts."""

import re
from contextlib import suppress
from datetime import datetime

from goldline.inputs.parts import UNORDERED

YEAR = r"(?:19|20)\d\d"
YEAR_FIRST = [
    rf"({YEAR})(?:[-_.]?([01]\d)(?:[-_.]?([0-3]\d)(?:[T _-]?(\d[\d:._+Z-]*))?)?)?",
    rf"({YEAR})[-_.]([01]?\d)(?:[-_.]([0-3]?\d))?",
]
YEAR_LAST = rf"(\d\d?)[-_.](\d\d?)[-_.]({YEAR})"
WRITTEN = ["%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y", "%Y %b %d", "%b %Y", "%B %Y", "%Y %b"]


def folder_date(name: str, date_order: str | None) -> str | None:
    for form in YEAR_FIRST:
        if found := re.fullmatch(form, name):
            return "".join(re.sub(r"\D", "", part).zfill(2) for part in found.groups() if part)
    if found := re.fullmatch(YEAR_LAST, name):
        day, month, year = map(int, found.groups())
        if day != month and max(day, month) <= 12 and not date_order:
            return UNORDERED + name
        if month > 12 or (day <= 12 and date_order == "mdy"):
            day, month = month, day
        return f"{year}{month:02}{day:02}"
    words = " ".join(re.split(r"[-_., ]+", name))
    for text, form in [*((words, form) for form in WRITTEN), (f"{words} 1", "%G W%V %u")]:
        with suppress(ValueError):
            return f"{datetime.strptime(text, form):%Y%m%d}"
    return None
