"""Numbers that come as numbers, in fields whose decimal_mark is a comma.

As text, 1.234 would there be read as a thousand and more, so it gets a fourth decimal.
"""

import re
from collections.abc import Iterable
from typing import Any

from goldline.inputs.cells import Number, as_text
from goldline.inputs.names import folded
from goldline.sql import identifier, literal

_READS_BOTH_WAYS = r"^-?[1-9][0-9]{0,2}\.[0-9]{3}$"


class CommaFields:
    def __init__(self, names: Iterable[str] = ()) -> None:
        self.names = set(names)
        self._folds = set(map(folded, self.names))

    def spell(self, cell: Any, field_name: object) -> Any:
        text = as_text(cell)
        if isinstance(text, Number) and re.match(_READS_BOTH_WAYS, text):
            return text + "0" if folded(str(field_name)) in self._folds else cell
        return cell

    def spell_column(self, at: int, header: list[str], columns: list[Any]) -> Any:
        """One column of a long or a wide table. If it cannot change, it is handed back."""
        if self.names and (names := _field_name_header(header[at], header)):
            return list(map(self.spell, columns[at], columns[header.index(names)]))
        if folded(header[at]) in self._folds:
            return [self.spell(cell, header[at]) for cell in columns[at]]
        return columns[at]

    def spell_sql(self, header: str, sql: str, headers: Iterable[str]) -> str:
        """The same for a column of numbers in a query."""
        spelled = f"regexp_replace({sql}::varchar, '{_READS_BOTH_WAYS}', '\\00')"
        if self.names and (names := _field_name_header(header, headers)):
            listed = ", ".join(map(literal, self.names))
            return (
                f"if(trim({identifier(names)}::varchar) in ({listed}), {spelled}, {sql}::varchar)"
            )
        return spelled if folded(header) in self._folds else sql


def _field_name_header(header: str, headers: Iterable[str]) -> str | None:
    """If the header is that of a long table's values, the one over their fields' names."""
    names = (name for name in headers if folded(name) == "fieldname")
    return next(names, None) if folded(header) == "value" else None
