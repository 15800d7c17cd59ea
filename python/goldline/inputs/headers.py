"""Headers as people type them."""

import re
from collections.abc import Callable, Collection, Iterable
from functools import lru_cache
from typing import Any

from goldline.engine.project import InputTable
from goldline.inputs.parts import VALUE_TABLES, Grid, Source, own_columns

ID_HEADERS = ["document_id", "doc_id", "id"]


@lru_cache(maxsize=100_000)
def folded(header: str) -> str:
    """`Invoice No.`, `invoice_no` and `invoiceNo` fold to the same text."""
    return re.sub(r"[\W_]", "", header).casefold() or header.strip()


def uncased(header: str) -> str:
    return "_".join(header.casefold().split())


LIKENESSES: list[Callable[[str], str]] = [str, uncased, folded]


def by_folded(names: Iterable[str]) -> dict[str, str]:
    return {folded(name): name for name in names}


def roots_of(fields: Iterable[str]) -> set[str]:
    """What a record's own keys may be called: each field, and the object that holds it."""
    return {root for name in fields for root in (name, name.partition(".")[0])}


def assign(headers: Iterable[Any], names: Collection[str]) -> dict[Any, str]:
    """The name of each header that has one. The likest takes it, and a tie is a ValueError."""
    found: dict[Any, str] = {}
    waiting = list(headers)
    for likeness in LIKENESSES:
        free: dict[str, list[str]] = {}
        for name in sorted(set(names).difference(found.values())) if waiting else ():
            free.setdefault(likeness(name), []).append(name)
        claims: dict[str, Any] = {}
        for header in waiting:
            match free.get(likeness(str(header)), []):
                case [name] if name in claims:
                    raise ValueError(
                        f'has two columns for {name}: "{claims[name]}" and "{header}". Rename one.'
                    )
                case [name]:
                    claims[name], found[header] = header, name
                case [one, other, *_]:
                    raise ValueError(f'has "{header}", which could be {one} or {other}. Rename it.')
        waiting = [header for header in waiting if header not in found]
    return found


def detail_columns(table: InputTable) -> list[str]:
    """Those that can describe a row whose other columns are fields."""
    return [name for name in own_columns(table) if name not in ("value", "value_type")]


def confidence_headers(
    headers: Collection[Any], table: InputTable, fields: Collection[str]
) -> dict[Any, Any]:
    """For a header such as `total`, its `total_confidence`, unless that is a field itself."""
    rated = [header for header in headers if folded(str(header)).endswith("confidence")]
    if table.name != "extractions" or not rated:
        return {}
    owners = {f"{header}_confidence": header for header in headers if header not in rated}
    taken = assign(rated, fields)
    pairs = assign((header for header in rated if header not in taken), owners)
    return {owners[name]: header for header, name in pairs.items()}


def key_headers(source: Source) -> list[str]:
    """Any of these marks a row as the table's header."""
    keys = [key for key in source.table.required_columns if key not in source.folder_columns]
    return ID_HEADERS if keys[:1] == ["document_id"] else keys[:1] or source.table.columns


def is_header(cells: Iterable[str], source: Source) -> bool:
    return not by_folded(cells).keys().isdisjoint(by_folded(key_headers(source)))


def is_wide(grid: Grid, specified: Iterable[str]) -> bool:
    folds = by_folded([*(column.header for column in grid.columns), *grid.source.folder_columns])
    return (
        grid.source.table.name in VALUE_TABLES
        and "fieldname" not in folds
        and ("value" not in folds or "value" in by_folded(specified))
    )
