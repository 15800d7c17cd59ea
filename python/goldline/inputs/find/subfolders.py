"""The one rule for what a subfolder means, whatever the format of its files."""

import re
from collections.abc import Sequence
from urllib.parse import unquote

from goldline.engine.project import InputTable
from goldline.inputs.names.headers import by_folded, folded
from goldline.inputs.parts import own_columns
from goldline.inputs.reading import Reading

NAMED_BY_FOLDER = {"extractions": "run_id", "labels": "annotator_id"}
YEAR_FIRST = re.compile(r"(19|20)\d\d([-_.]?[01]\d([-_.]?[0-3]\d([T _-]?\d[\d:._+Z-]*)?)?)?")
YEAR_LAST = re.compile(r"\d\d?[-_.]\d\d?[-_.](19|20)\d\d")


def read_subfolders(
    folders: Sequence[str], table: InputTable, reading: Reading
) -> tuple[dict[str, str], str]:
    """The columns that a file's folders fill where it leaves them blank, and its batch."""
    own = by_folded(own_columns(table))
    columns, plain, batch = {}, [], ""
    for folder in folders:
        key, is_partition, text = map(unquote, folder.rpartition("="))
        if folded(key) in own:
            if text != "__HIVE_DEFAULT_PARTITION__":
                columns[own[folded(key)]] = text
        elif YEAR_FIRST.fullmatch(text) or (batch and re.fullmatch(r"\d\d?", text)):
            batch += re.sub(r"\D", "", text).zfill(2)
        elif is_partition:
            reading.note_among(f"{table.name}: these name no column, and are read together", folder)
        elif not YEAR_LAST.fullmatch(text):  # a batch too, though its place in time is unknown
            plain.append(folder)
    column = NAMED_BY_FOLDER.get(table.name)
    if plain and column and column not in columns:
        columns[column] = plain[0]
        reading.note_among(f"{table.name}: subfolders give the {column}", plain[0])
    return columns, batch
