"""Python values as the text that the input tables hold."""

import math
from datetime import datetime, time
from decimal import Decimal
from typing import cast


class Number(str):
    """The digits of what was a number, and not text."""


def as_text(value: object) -> str | None:
    if value is None or isinstance(value, str):
        return value
    if type(value).__name__ in ("NAType", "NaTType"):  # pandas' blanks
        return None
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float) or type(value).__name__ in ("float32", "float16"):  # NumPy's
        if math.isnan(cast(float, value)):
            return None
        return Number(format(Decimal(str(value or 0)), "f").removesuffix(".0"))
    if isinstance(value, Decimal):
        return Number(value)
    if isinstance(value, datetime) and value.tzinfo is None and value.time() == time():
        return value.date().isoformat()
    return str(value)
