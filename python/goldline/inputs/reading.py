"""What the steps share while one folder or one call's tables are read."""

import itertools
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

import duckdb

from goldline.engine.build import Build
from goldline.inputs.options import ReadOptions, Scoped

NAMES_SHOWN = 10
IS_DATE = "lower(trim(field_type::varchar)) = 'date'"
_NUMBERS = itertools.count()
# Names that were read as they stood, and that specs or labels could have given another meaning.
Role = Literal["fields", "objects", "details", "envelopes", "serials"]
Assumption = tuple[str, Role, tuple[str, ...]]


def listed(names: Iterable[str]) -> str:
    ordered = sorted(set(names))
    more = f" and {len(ordered) - NAMES_SHOWN:,} more" if ordered[NAMES_SHOWN:] else ""
    return ", ".join(ordered[:NAMES_SHOWN]) + more


@dataclass
class Fields:
    """The field names that the specs and the labels give. Both are queries, and scanned at need."""

    connection: duckdb.DuckDBPyConnection
    specs: str | None = None
    labels: list[str] = field(default_factory=list)

    @cached_property
    def specified(self) -> set[str]:
        return self._names(self.specs)

    @cached_property
    def dates(self) -> set[str]:
        """Those that are dates in some class."""
        return self._names(self.specs, f"bool_or({IS_DATE})")

    @cached_property
    def non_dates(self) -> set[str]:
        return self._names(self.specs, f"bool_or(not {IS_DATE})")

    @cached_property
    def known(self) -> set[str]:
        return self.specified.union(*map(self._names, self.labels))

    def naming(self, table: str) -> set[str]:
        """The names that a table's headers are held against. Labels never rename each other."""
        return self.known if table == "extractions" else self.specified

    def _names(self, rows: str | None, condition: str = "true") -> set[str]:
        if not rows:
            return set()
        query = f"select trim(field_name::varchar) from ({rows}) group by 1 having {condition}"
        return {name for (name,) in self.connection.sql(query).fetchall() if name}


class Reading:
    def __init__(self, build: Build, options: ReadOptions, notify: Callable[[str], None]) -> None:
        self.build, self.connection, self.options = build, build.connection, options
        self.encodings = Scoped[str](options.encoding)
        self.scales = Scoped[float](options.confidence_scale)
        self.fields = Fields(self.connection)
        self.assumptions: set[Assumption] = set()
        self._notify = notify
        self._field_names: dict[tuple[str, str], str] = {}
        self._lists: dict[str, set[str]] = {}

    def new_name(self) -> str:
        return f"read_{next(_NUMBERS)}"

    def note(self, text: str) -> None:
        self._notify(text)

    def note_among(self, heading: str, name: object) -> None:
        """Add a name to the one note that has this heading."""
        self._lists.setdefault(heading, set()).add(str(name))

    def ignore(self, table: str, key: object) -> None:
        self.note_among(f"{table}: these columns or keys play no part", key)

    def assume(self, table: str, role: Role, *names: str) -> None:
        self.assumptions.add((table, role, names))

    def name_fields(self, table: str, names: Mapping[str, str]) -> None:
        """`Discount %` cannot be discount in one record or file, and another field in the next."""
        for header, name in names.items():
            earlier = self._field_names.setdefault((table, header), name)
            if earlier != name:
                raise ValueError(
                    f'reads "{header}" as the field {name}, and other {table} as {earlier}. '
                    "Rename it, or give it its own row in field_specs."
                )
        self.assume(table, "fields", *names.values())

    def finish(self) -> None:
        unused = {"encoding": self.encodings.unused, "confidence-scale": self.scales.unused}
        for option, names in unused.items():
            for name in names:
                self.note_among(f"--{option} found nothing to apply to under these names", name)
        for heading, names in self._lists.items():
            self.note(f"{heading}: {listed(names)}.")
        self._lists.clear()
