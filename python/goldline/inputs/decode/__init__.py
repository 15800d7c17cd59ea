"""Step 2: a source as grids of typed cells, or as records. A new kind of source is listed here."""

from collections.abc import Callable, Iterator
from pathlib import Path

from goldline.errors import InputError
from goldline.inputs.decode import conll, csv_files, frames, json_files, parquet, workbooks
from goldline.inputs.parts import Grid, Records, Source
from goldline.inputs.reading import Reading

type Decoder = Callable[[Source, Reading], Iterator[Grid | Records]]
FILE_DECODERS: dict[str, Decoder] = {
    ".csv": csv_files.decode,
    **dict.fromkeys([".tsv", ".txt"], conll.decode_text),
    **dict.fromkeys(conll.SUFFIXES, conll.decode),
    **dict.fromkeys([".xlsx", ".xlsm"], workbooks.decode),
    ".parquet": parquet.decode,
    **dict.fromkeys([".jsonl", ".ndjson"], json_files.decode_lines),
    ".json": json_files.decode,
}


def decode(source: Source, reading: Reading) -> Iterator[Grid | Records]:
    if not isinstance(source.content, Path):
        return frames.decode(source, reading)
    if decoder := FILE_DECODERS.get(source.content.suffix.lower()):
        return decoder(source, reading)
    raise InputError(f"Cannot read {source.place}. Use one of: {', '.join(FILE_DECODERS)}.")
