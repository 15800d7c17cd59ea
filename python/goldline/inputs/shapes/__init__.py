"""Step 3: everything that was decoded, as tidy grids."""

from collections.abc import Iterable, Iterator

from goldline.engine.project import InputTable
from goldline.inputs.parts import Grid, Records
from goldline.inputs.reading import Reading
from goldline.inputs.shapes.answers import answers_in_cells
from goldline.inputs.shapes.filled_forms import is_audit_sheet, sheet_labels
from goldline.inputs.shapes.label_studio_rows import as_records
from goldline.inputs.shapes.records import flattened
from goldline.inputs.shapes.sheets import tidied
from goldline.inputs.shapes.strays import without_strays


def as_grids(
    decoded: Iterable[Grid | Records], table: InputTable, reading: Reading
) -> Iterator[Grid]:
    grids = []

    def records() -> Iterator[Records]:
        """One file at a time, since a response's page images can be most of it."""
        for part in without_strays((as_records(each, reading) for each in decoded), reading):
            reading.source = part.source
            if not isinstance(part, Grid):
                yield part
            elif is_audit_sheet(part):
                grids.append(sheet_labels(tidied(part, reading), reading))
            elif answers := answers_in_cells(grid := tidied(part, reading), reading):
                yield answers
            else:
                grids.append(grid)

    # Together, since what a null stands for in one file can show in another.
    flat = list(flattened(records(), table, reading))
    yield from grids
    for grid in flat:
        yield tidied(grid, reading)
