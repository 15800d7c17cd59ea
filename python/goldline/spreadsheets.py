"""Users' text in a CSV file that someone will open in a spreadsheet."""

import re

# Where a semicolon separates columns, as in much of Europe, one starts a cell too.
FORMULA_START = re.compile(r'(?:^|(?<=;))(?=[\s"]*[=+\-@\uff1d\uff0b\uff0d\uff20])|^(?=[\t\r\n])')
NUMBER = re.compile(r"[+-]?[0-9][0-9.,]*")


def safe_cell(value: object) -> str:
    """An apostrophe goes before whatever would be run as a formula. A signed number is none."""
    text = "" if value is None else str(value)
    return text if NUMBER.fullmatch(text) else FORMULA_START.sub("'", text)
