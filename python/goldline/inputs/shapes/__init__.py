"""Step 3: everything that was decoded, as tidy grids."""

from collections.abc import Iterable, Iterator

from goldline.engine.project import InputTable
from goldline.inputs.parts import Grid, Records
from goldline.inputs.reading import Reading
from goldline.inputs.shapes.records import flattened
from goldline.inputs.shapes.sheets import tidied
from goldline.inputs.shapes.strays import without_strays


def as_grids(
    decoded: Iterable[Grid | Records], table: InputTable, reading: Reading
) -> Iterator[Grid]:
    records = []
    for part in without_strays(decoded, reading):
        if isinstance(part, Grid):
            yield tidied(part, reading)
        else:
            records.append(part)
    # Together, since what a null stands for in one file can show in another.
    for grid in flattened(records, table, reading) if records else ():
        yield tidied(grid, reading)
