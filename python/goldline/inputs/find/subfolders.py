"""The one rule for what a subfolder means, whatever the format of its files."""

import re
from collections.abc import Sequence
from urllib.parse import unquote

from goldline.engine.project import InputTable
from goldline.inputs.find.dates import folder_date
from goldline.inputs.headers import by_folded, folded
from goldline.inputs.parts import own_columns
from goldline.inputs.reading import Reading

NAMED_BY_FOLDER = {"extractions": "run_id", "labels": "annotator_id"}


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
        elif day := folder_date(text, reading.options.date_order):
            batch += day
            heading = "subfolders with a date are batches, and read together"
            reading.note_among(f"{table.name}: {heading}", folder)
        elif batch and re.fullmatch(r"\d\d?", text):
            batch += text.zfill(2)
        elif is_partition:
            reading.note_among(f"{table.name}: these name no column, and are read together", folder)
        else:
            plain.append(folder)
    column = NAMED_BY_FOLDER.get(table.name)
    if plain and column and column not in columns:
        columns[column] = plain[0]
        reading.note_among(f"{table.name}: subfolders give the {column}", plain[0])
    return columns, batch
