"""The typed columns of Parquet files and data frames, spelled as their text would be."""

from typing import Any

from goldline.inputs.typed_numbers import CommaFields
from goldline.sql import identifier


def column_sql(name: str, kind: str, headers: list[str], comma_fields: CommaFields) -> str:
    sql = identifier(name)
    if kind in ("double", "float") and name.lower() != "confidence":
        sql = _in_full(sql)
    elif kind in ("timestamp", "timestamp_ns") and not name.lower().endswith("_at"):
        sql = f"replace({sql}::varchar, ' 00:00:00', '')"
    if kind in ("double", "float", "decimal"):
        sql = comma_fields.spell_sql(name, sql, headers)
    return sql


def _in_full(number: str) -> str:
    """With no exponent, and no ".0": pandas holds whole numbers as floats if one is missing."""
    text = f"abs({number})::varchar"
    digits = f"replace(split_part({text}, 'e', 1), '.', '')"
    power = f"split_part({text}, 'e', 2)::int"
    plain = f"regexp_replace({text}, '\\.0$', '')"
    # Each branch turns the number into text again, so the usual sizes come first.
    return f"""(if({number} < 0, '-', '') || case
        when abs({number}) between 0.001 and 1e6 then {plain}
        when isnan({number}) then null
        when contains({text}, 'e-') then '0.' || repeat('0', -1 - {power}) || {digits}
        when contains({text}, 'e+') then rpad({digits}, 1 + {power}, '0')
        else {plain} end)"""


def flat_frame(source: Any, comma_fields: CommaFields) -> Any:
    """A pandas frame with its named index as columns, and the numbers of mixed columns spelled."""
    frame = source.reset_index(drop=not any(source.index.names))
    header, given = list(map(str, frame.columns)), [column for _, column in frame.items()]
    for at, column in enumerate(given):
        spelled = comma_fields.spell_column(at, header, given) if column.dtype == object else column
        if spelled is not column:
            frame.isetitem(at, spelled)
    return frame
