"""Files beside the runs' folders that cannot be a run, such as a table of scores."""

import itertools
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from goldline.inputs.headers import by_folded, is_header
from goldline.inputs.parts import Grid, Records
from goldline.inputs.reading import Reading


def without_strays(parts: Iterable[Grid | Records], reading: Reading) -> Iterator[Grid | Records]:
    for part in parts:
        if not part.source.is_beside_runs:
            yield part
        elif kept := _grid(part, reading) if isinstance(part, Grid) else _records(part):
            yield kept
        else:
            place = part.place if isinstance(part, Grid) else part.source.place
            reading.note(f"{place} has no scored field of a document, and was left out.")


def _grid(grid: Grid, reading: Reading) -> Grid | None:
    headers = [column.header for column in grid.columns]
    known = reading.fields.known
    has_fields = not known or by_folded(headers).keys() & by_folded(["field_name", *known])
    return grid if has_fields and is_header(headers, grid.source) else None


def _records(part: Records) -> Records | None:
    """The first record shows whether they name documents."""
    records = iter(part.records)
    for first in itertools.islice(records, 1):
        is_object = isinstance(first.content, Mapping)
        if is_object and (first.key or is_header(map(str, first.content), part.source)):
            return replace(part, records=itertools.chain([first], records))
    return None
