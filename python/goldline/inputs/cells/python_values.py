"""A column of Python values, sorted into an Arrow array for each type, for `conversion`."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date, datetime
from decimal import Decimal
from typing import Any

import numpy as np
import pyarrow as pa

from goldline.inputs.cells.conversion import typed_column
from goldline.inputs.parts import Column


class Percentage(float):
    """The number that a workbook shows before a percent sign."""


TEXT = pa.large_string()
# The first that fits a value: its kind, its array's type, and what the array takes.
KINDS: list[tuple[Any, str, pa.DataType, Callable[[Any], Any] | None]] = [
    (str, "varchar", TEXT, None),
    (bool | np.bool_, "boolean", pa.bool_(), bool),
    (int | np.integer, "integer", TEXT, lambda number: str(int(number))),  # of any length
    (Decimal, "decimal", TEXT, lambda n: None if n.is_nan() else format(n or abs(n), "f")),
    (Percentage, "percentage", pa.float64(), None),
    (float, "double", pa.float64(), None),
    (np.float16 | np.float32, "float", pa.float32(), lambda number: float(str(number))),
    (datetime, "timestamp", pa.timestamp("us"), None),
    (np.datetime64, "timestamp", pa.timestamp("us"), lambda day: day.astype("M8[us]").item()),
    (date, "date", pa.date32(), None),
    (bytes | bytearray | memoryview, "blob", pa.large_binary(), bytes),
    (object, "varchar", TEXT, str),
]


def is_blank(value: Any) -> bool:
    if isinstance(value, float | np.floating):
        return bool(value != value)
    return _is_blank_type(type(value))


def is_container(kind: type) -> bool:
    return issubclass(kind, Mapping | list | tuple | np.ndarray)


def python_column(
    header: str, name: str, values: Sequence[Any]
) -> tuple[Column, dict[str, pa.Array]]:
    """The column, and the arrays that its SQL names."""
    places = {kind: _place(kind) for kind in set(map(type, values)) if not _is_blank_type(kind)}
    parts: list[Column] = []
    arrays = {}
    for place in sorted(set(places.values())) or [0]:
        _, kind, arrow_type, convert = KINDS[place]
        members = {member for member, found in places.items() if found == place}
        cells = [value if type(value) in members else None for value in values]
        if convert:
            cells = [None if cell is None else convert(cell) for cell in cells]
        for zone, zoned in (_by_zone(cells) if kind == "timestamp" else {"": cells}).items():
            cell = f"{name}_{len(parts)}"
            arrays[cell] = pa.array(zoned, pa.timestamp("us", "UTC") if zone else arrow_type)
            if kind == "percentage":
                number = typed_column(header, cell, "double")
                parts.append(Column(header, f"({number.text} || '%')", number.value_type))
            else:
                parts.append(typed_column(header, cell, "timestamptz" if zone else kind, zone))
    return _merged(header, parts), arrays


def _is_blank_type(kind: type) -> bool:
    return kind.__name__ in ("NoneType", "NAType", "NaTType")  # the last two are pandas'


def _place(kind: type) -> int:
    return next(place for place, (fits, *_) in enumerate(KINDS) if issubclass(kind, fits))


def _by_zone(moments: list[datetime | None]) -> dict[str, list[datetime | None]]:
    offsets = [moment.strftime("%z") if moment and moment.tzinfo else "" for moment in moments]
    return {
        offset and f"{offset[:3]}:{offset[3:5]}": [
            moment if own == offset else None for moment, own in zip(moments, offsets, strict=True)
        ]
        for offset in sorted(set(offsets))
    }


def _merged(header: str, parts: list[Column]) -> Column:
    def first(options: list[str | None]) -> str | None:
        return f"coalesce({', '.join(filter(None, options))})" if any(options) else None

    if len(parts) == 1:
        return parts[0]
    return Column(
        header,
        f"coalesce({', '.join(part.text for part in parts)})",
        first([part.value_type for part in parts]),
        first([f"({part.measure or part.text})::varchar" for part in parts]),
        first([part.is_undecodable for part in parts]),
    )
