"""What the steps share while one folder or one call's tables are read."""

import itertools
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

import duckdb

from goldline.engine.build import Build
from goldline.inputs.headers import folded
from goldline.inputs.options import ReadOptions, Scoped
from goldline.inputs.parts import Grid, Row, Source

NAMES_SHOWN = 10
OTHER_FIELDS = "*"
IS_DATE = "lower(trim(field_type::varchar)) = 'date'"
_NUMBERS = itertools.count()
# Names that were read as they stood, and that specs or labels could have given another meaning.
type Role = Literal["fields", "objects", "details", "envelopes", "serials"]
type Assumption = tuple[str, Role, tuple[str, ...]]


def listed(names: Iterable[str]) -> str:
    ordered = sorted(set(names))
    more = f" and {len(ordered) - NAMES_SHOWN:,} more" if ordered[NAMES_SHOWN:] else ""
    return ", ".join(ordered[:NAMES_SHOWN]) + more


@dataclass
class Fields:
    """The field names and aliases in the specs and labels. Both are queries, scanned at need."""

    connection: duckdb.DuckDBPyConnection
    specs: str | None = None
    labels: list[str] = field(default_factory=list)

    @cached_property
    def specified(self) -> set[str]:
        return self._spec_names("true") - {OTHER_FIELDS}

    def dates(self, names: Iterable[str]) -> set[str]:
        """Those of the names that are dates in some class."""
        return self._covered(names, self._spec_names(IS_DATE))

    def non_dates(self, names: Iterable[str]) -> set[str]:
        return self._covered(names, self._spec_names(f"not {IS_DATE}"))

    @cached_property
    def known(self) -> set[str]:
        labelled = {name for rows in self.labels for name in self._label_names(rows)}
        return self.specified | labelled

    @cached_property
    def documents(self) -> set[str]:
        """The ids of those that are labelled."""
        queries = (f"select distinct document_id::varchar from ({rows})" for rows in self.labels)
        return {name for query in queries for (name,) in self.connection.sql(query).fetchall()}

    @cached_property
    def replaced_readings(self) -> set[tuple[str, str, tuple[tuple[str, str], ...]]]:
        """Each document, annotator and list of labels that a later revision differs from."""
        return {
            (document_id, annotator, tuple(sorted(answers)))
            for rows in self.labels
            for document_id, annotator, answers in self.connection.sql(f"""
                select document_id, annotator_id, coalesce(
                    list((field_name, value) order by field_name, value)
                        filter (field_name || value is not null), []) as answers
                from ({rows}) where annotator_id is not null
                group by document_id, annotator_id, source, revision
                qualify answers <> first(answers) over (
                    partition by document_id, annotator_id, source
                    order by coalesce(try_cast(revision as bigint), 0) desc)""").fetchall()
        }

    @property
    def only_document(self) -> str | None:
        return next(iter(self.documents)) if len(self.documents) == 1 else None

    @cached_property
    def lists(self) -> set[str]:
        """The fields that specs or labels give as lists or as columns of line items."""
        is_list = "try_cast(is_list as boolean)"
        names = set[str]()
        if self.specs and "is_list" in self.connection.sql(self.specs).columns:
            names = self._spec_names(is_list)
        for rows in self.labels:
            if "is_list" in self.connection.sql(rows).columns:
                names |= self._label_names(f"from ({rows}) where {is_list}") - self.specified
        return names

    @cached_property
    def item_columns(self) -> set[str]:
        """The fields that labels give in line items."""
        itemized = (rows for rows in self.labels if "item_id" in self.connection.sql(rows).columns)
        queries = (f"from ({rows}) where item_id::varchar <> ''" for rows in itemized)
        return {name for query in queries for name in self._label_names(query)}

    def naming(self, table: str) -> set[str]:
        """The names that a table's headers are held against. Labels never rename each other."""
        return self.known if table == "extractions" else self.specified

    def _covered(self, names: Iterable[str], specs: set[str]) -> set[str]:
        return {
            name for name in names if (name if name in self.specified else OTHER_FIELDS) in specs
        }

    def _spec_names(self, condition: str) -> set[str]:
        """Fields and their aliases, less any alias that would only tie with a like spelling."""
        if not self.specs:
            return set()
        column = "aliases" if "aliases" in self.connection.sql(self.specs).columns else "null"
        rows = self.connection.sql(f"""
            select distinct trim(field_name::varchar), {column}::varchar
            from ({self.specs}) where {condition} and trim(field_name::varchar) <> ''
            order by all""").fetchall()
        spellings = {(name, folded(name)): name for name, _ in rows}
        for name, aliases in rows:
            for alias in filter(None, map(str.strip, (aliases or "").split("|"))):
                spellings.setdefault((name, folded(alias)), alias)
        return set(spellings.values())

    def _label_names(self, rows: str) -> set[str]:
        query = f"select distinct trim(field_name::varchar) from ({rows})"
        return {name for (name,) in self.connection.sql(query).fetchall() if name}


class Reading:
    def __init__(self, build: Build, options: ReadOptions, notify: Callable[[str], None]) -> None:
        self.build, self.connection, self.options = build, build.connection, options
        self.encodings = Scoped[str](options.encoding)
        self.scales = Scoped[float](options.confidence_scale)
        self.fields = Fields(self.connection)
        self.assumptions: set[Assumption] = set()
        self.handed_on: dict[str, list[Grid]] = {}  # by the table that they are for
        self.tables_in_formats: set[str] = set()  # those in which a shape with a name was found
        self.source: Source  # the file whose shape is being read
        self.forms: dict[object, tuple[str, object]] = {}  # each filled audit's file and answers
        self._notify = notify
        self._without_output: dict[str, list[str]] = {}
        self._field_names: dict[tuple[str, str], str] = {}
        self._lists: dict[str, set[str]] = {}

    def new_name(self) -> str:
        return f"read_{next(_NUMBERS)}"

    def note(self, text: str) -> None:
        self._notify(text)

    def note_among(self, heading: str, name: object) -> None:
        """Add a name to the one note that has this heading."""
        self._lists.setdefault(heading, set()).add(str(name))

    def retract(self, heading: str, name: str) -> None:
        self._lists[heading].discard(name)
        if not self._lists[heading]:
            del self._lists[heading]

    def ignore(self, table: str, key: object) -> None:
        self.note_among(f"{table}: these columns or keys play no part", key)

    def no_output(self, table: str, details: Row, reason: str) -> list[Row]:
        """The rows of a document whose extraction failed. As labels it would excuse every miss."""
        if table != "extractions":
            raise ValueError(f"cannot be read as {table}: {reason}. Mend it, or take it out.")
        self._without_output.setdefault(reason, []).append(str(details["document_id"]))
        return [details | {"field_name": None, "value": None}]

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
        for reason, ids in self._without_output.items():
            self.note(f"extractions: {len(ids):,} with no output ({reason}): {listed(ids)}.")
        self._lists.clear()
        self._without_output.clear()
