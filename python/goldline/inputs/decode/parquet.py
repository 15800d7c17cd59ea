"""Parquet files. A flat one is read where it lies."""

from collections.abc import Iterator

import duckdb
import pyarrow as pa

from goldline.errors import InputError
from goldline.inputs.cells.conversion import typed_column
from goldline.inputs.cells.grids import decode_columns, zone_of
from goldline.inputs.parts import TIMES, Grid, Records, Source
from goldline.inputs.reading import Reading
from goldline.sql import file_literal, identifier


def decode(source: Source, reading: Reading) -> Iterator[Grid | Records]:
    from pyarrow.parquet import ParquetFile

    # DuckDB would let any `key=value` folder above the file replace a column.
    path = file_literal(source.content.resolve())
    query = f"from read_parquet({path}, hive_partitioning = false)"
    try:
        relation = reading.connection.sql(query)
        with ParquetFile(source.content) as file:
            schema = file.schema_arrow  # only it has the zones, and names that differ by case
            nested = file.read() if any(map(pa.types.is_nested, schema.types)) else None
    except duckdb.Error, pa.ArrowException, OSError:
        raise InputError(f"{source.place} is not a whole Parquet file. Write it again.") from None
    for field in schema:
        if zone_of(field.type) == "UTC" and field.name not in TIMES:
            heading = "these times name no zone but UTC, so their date is the one in UTC"
            reading.note_among(f"{source.table.name}: {heading}", field.name)
    if nested is not None:
        yield decode_columns(source, schema.names, nested.columns, reading)
        return
    columns = [
        typed_column(field.name, identifier(name), kind.id, zone_of(field.type))
        for field, name, kind in zip(schema, relation.columns, relation.types, strict=True)
    ]
    yield Grid(source, source.place, query, columns)
