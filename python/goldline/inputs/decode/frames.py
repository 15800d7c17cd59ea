"""Python objects: records in a list or a dict, and pandas, Polars and Arrow tables."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

import pyarrow as pa

from goldline.errors import InputError
from goldline.inputs.cells.grids import Cells, decode_columns
from goldline.inputs.cells.python_values import is_container
from goldline.inputs.decode.objects import plain
from goldline.inputs.parts import Grid, Record, Records, Source
from goldline.inputs.reading import Reading


def decode(source: Source, reading: Reading) -> Iterator[Grid | Records]:
    given = source.content
    if not hasattr(given, "reset_index") and hasattr(given, "collect"):
        given = given.collect()
    if getattr(given, "shape", (0, 1))[-1] == 0:
        given = []
    if isinstance(given, list | tuple):
        records = (Record(f"{source.place}[{at}]", plain(r)) for at, r in enumerate(given))
        yield Records(source, records)
    elif isinstance(given, Mapping):
        content = {str(key): plain(record) for key, record in given.items()}
        if len(content) < len(given):
            raise InputError(f'{source.place} has two ids that read alike, such as 1 and "1".')
        is_keyed = "document_id" not in content
        if not is_keyed and is_container(type(content["document_id"])):
            raise InputError(f"{source.place} is a dict of columns. Make it a data frame.")
        yield Records(source, [Record(source.place, content, is_whole_file=is_keyed)])
    elif hasattr(given, "reset_index"):  # pandas, whose mixed columns Arrow would refuse
        frame = given.reset_index(drop=set(given.index.names) <= {None, *given.columns})
        columns = [_from_pandas(series) for _, series in frame.items()]
        yield decode_columns(source, list(map(str, frame.columns)), columns, reading)
    elif hasattr(given, "get_columns"):
        yield decode_columns(source, given.columns, list(map(_from_polars, given)), reading)
    elif hasattr(given, "__arrow_c_stream__"):
        rows = pa.table(given)
        yield decode_columns(source, rows.column_names, list(map(_copied, rows.columns)), reading)
    else:
        raise InputError(
            f"{source.place} is a {type(given).__name__}. Give a path, a list or dict of records, "
            "or a pandas, Polars or Arrow table."
        )


def _from_pandas(series: Any) -> Cells:
    # Arrow would give a column of objects one type, and so change some of them.
    if series.dtype != object:
        with suppress(pa.ArrowException):
            cells = pa.table({"cells": pa.array(series)})["cells"]
            if not isinstance(cells.type, pa.ExtensionType):
                return _copied(cells)
    return list(map(plain, series.tolist()))


def _from_polars(series: Any) -> Cells:
    if str(series.dtype) in ("Object", "Int128", "UInt128"):  # which Arrow lacks
        return series.to_list()
    return _copied(pa.chunked_array(series))


def _copied(cells: pa.ChunkedArray) -> Cells:
    """Marts are built later, and a column of numbers or times may be the caller's NumPy array."""
    if pa.types.is_float16(cells.type):  # which DuckDB lacks
        return list(cells.to_numpy())
    if not pa.types.is_primitive(cells.type):
        return cells
    return pa.chunked_array([pa.concat_arrays([chunk]) for chunk in cells.chunks], cells.type)
