"""What one step of reading hands to the next."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from goldline.engine.project import InputTable

VALUE_TABLES = ["labels", "extractions"]
DOCUMENT_COLUMNS = ["doc_class", "customer_id", "processed_at", "model_version", "text"]
FURTHER = "further_columns"  # of documents: all that are not declared, as one JSON object
ENTITY_KEYS = ["entities", "spans", "ner"]
TIMES = ["processed_at", "labeled_at", "extracted_at", "valid_from"]
UNORDERED = "?"  # starts a batch whose date can be read day first or month first
DEEPEST_NESTING = 64
TOO_DEEP = f"is nested past the limit of {DEEPEST_NESTING} levels. Flatten it."
type Row = dict[str, Any]
FOR_TABLE = "goldline:table"  # a key of a row that belongs to a table read later than its own


def own_columns(table: InputTable) -> list[str]:
    """The columns that can stand beside a table's values."""
    declared = (name for name in table.columns if name != FURTHER)
    return [*declared, *(DOCUMENT_COLUMNS if table.name in VALUE_TABLES else [])]


@dataclass(frozen=True)
class Source:
    """A file's path or a Python object, with all that is known before it is opened."""

    table: InputTable
    content: Any
    place: str
    names: tuple[str, ...]  # what an option may call it, the most specific first
    folder_columns: Mapping[str, str] = field(default_factory=dict)
    batch: str = ""  # the date of its folder, in a form that sorts
    is_in_folder: bool = False
    is_beside_runs: bool = False


@dataclass(frozen=True)
class Column:
    """A header, and SQL for the cells under it."""

    header: str
    text: str
    value_type: str | None = None  # None if every cell is text
    measure: str | None = None  # as a confidence or an instant, where the text would lose by it
    is_undecodable: str | None = None


@dataclass(frozen=True)
class Grid:
    source: Source
    place: str
    query: str
    columns: list[Column]
    is_sheet: bool = False  # people type into these, so they need tidying
    serial_epoch: datetime | None = None  # a workbook's day zero


@dataclass(frozen=True)
class Record:
    place: str
    content: Any
    key: str | None = None  # the name of the file or JSON key that holds it
    is_whole_file: bool = False  # one response, or an object with a record under each id


@dataclass(frozen=True)
class Records:
    source: Source
    records: Iterable[Record]
