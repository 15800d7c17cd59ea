"""The one conversion of a typed cell to its text and its value_type.

It is SQL, so that a large file is converted where it lies. `python_values` brings the rest.
"""

import re
from dataclasses import replace
from datetime import datetime

from goldline.inputs.parts import Column
from goldline.sql import literal

LARGEST_EXACT_FLOAT = 2**53


def typed_column(header: str, cell: str, kind: str, zone: str | None = None) -> Column:
    """`kind` is the id of a DuckDB type, and `zone` that in which a zoned time was written."""

    def typed(value_type: str, text: str, measure: str | None = None, test: str = "") -> Column:
        is_typed = test or f"{cell} is not null"
        return Column(header, text, f"if({is_typed}, '{value_type}', null)", measure)

    if kind == "varchar":
        return Column(header, cell)
    if kind == "double":
        return typed("number", _float(cell), cell, f"isfinite({cell})")
    if kind == "float":  # widened through its own shortest text, so that 0.1 stays 0.1
        return typed("number", _float(f"{cell}::varchar::double"), test=f"isfinite({cell})")
    if kind == "decimal":
        return typed("number", f"regexp_replace({cell}::varchar, '\\.0*$|(\\..*[1-9])0+$', '\\1')")
    if kind.endswith(("int", "integer")):
        return typed("number", f"{cell}::varchar")
    if kind in ("boolean", "date"):
        return typed(kind, f"{cell}::varchar")
    if kind.startswith("timestamp") and re.search("zone|tz", kind):
        # Never through the session's zone, which is the machine's.
        utc = f"make_timestamp(epoch_us({cell}::timestamptz))"
        if re.match("[+-]", zone := zone or "+00:00"):
            local = f"({utc} {zone[0]} interval {literal(zone[1:])})"
        else:
            local = f"timezone({literal(zone)}, {cell}::timestamptz)"
        return typed("date", _moment(local), utc)
    if kind.startswith("timestamp"):
        return typed("date", _moment(cell), cell)
    if kind == "blob":
        text = f"try(decode({cell}))"
        return Column(header, text, is_undecodable=f"({cell} is not null and {text} is null)")
    return Column(header, f"{cell}::varchar")


def is_serial(column: Column) -> str:
    """Five digits are the days from 1927 on. Fewer may be a year, and more a date's own digits."""
    return (
        f"({column.value_type or 'null'} = 'number' "
        f"and regexp_full_match({column.text}, '[0-9]{{5}}(\\.[0-9]+)?'))"
    )


def serials_as_dates(column: Column, epoch: datetime, is_date: str = "true") -> Column:
    """A workbook's count of days, in a cell that has lost its date format."""
    if not column.value_type:
        return column
    test = f"{is_date} and {is_serial(column)}"
    seconds = f"round(try_cast({column.text} as double) * 86400)"
    moment = _moment(f"(timestamp '{epoch}' + to_seconds({seconds}))")
    return replace(
        column,
        text=f"if({test}, {moment}, {column.text})",
        value_type=f"if({test}, 'date', {column.value_type})",
        measure=None,
    )


def _moment(timestamp: str) -> str:
    return f"regexp_replace({timestamp}::varchar, ' 00:00:00$', '')"


def _float(number: str) -> str:
    """At 15 digits, but a whole number in full: pandas holds ids as floats if one is missing."""
    scientific = f"printf('%.14e', abs({number}))"
    digits = f"rtrim(replace(split_part({scientific}, 'e', 1), '.', ''), '0')"
    power = f"split_part({scientific}, 'e', 2)::int"
    return f"""case
        when abs({number}) <= {LARGEST_EXACT_FLOAT} and {number} = trunc({number})
            then {number}::bigint::varchar
        when abs({number}) between 0.0001 and 999999999999999 then printf('%.15g', {number})
        when isnan({number}) then null
        when isinf({number}) then {number}::varchar
        else if({number} < 0, '-', '') || if({power} < 0,
            '0.' || repeat('0', -1 - {power}) || {digits}, rpad({digits}, 1 + {power}, '0')) end"""
