"""Which entries of a folder are which input table."""

from collections.abc import Callable, Iterable
from pathlib import Path

from goldline.errors import InputError
from goldline.inputs.decode import FILE_DECODERS
from goldline.inputs.headers import by_folded, folded
from goldline.inputs.reading import listed

EXTRACTION_FOLDERS = ["results", "predictions"]


def find_tables(
    folder: Path, tables: Iterable[str], note: Callable[[str], None]
) -> dict[str, list[Path]]:
    if not folder.is_dir():
        raise InputError(f"{folder} is not a folder. Give the folder that holds your input files.")
    names = by_folded(tables)
    entries = sorted(path for path in folder.iterdir() if not path.name.startswith((".", "~$")))
    found: dict[str, list[Path]] = {}
    for path in entries:
        table = names.get(folded(path.name.partition(".")[0]))
        if table and (path.is_dir() or path.suffix.lower() in FILE_DECODERS):
            found.setdefault(table, []).append(path)
        elif table and path.suffix.lower() in (".xls", ".ods", ".gz", ".zip"):
            raise InputError(f"Cannot read {path}. Save it as one of: {', '.join(FILE_DECODERS)}.")
    stand_ins = [path for path in entries if path.name in EXTRACTION_FOLDERS and path.is_dir()]
    if stand_ins and "extractions" not in found:
        if stand_ins[1:]:
            raise InputError(
                f"{folder} has both predictions/ and results/. Rename the one to score extractions."
            )
        found["extractions"] = stand_ins
    for table, paths in found.items():
        # Such as labels.bak/ or labels.old.csv, beside what it is a copy of.
        has_copy = any("".join(p.suffixes).lower() not in ("", *FILE_DECODERS) for p in paths)
        rivals = [path.name for path in paths if has_copy or path.is_file()]
        if rivals[1:]:
            raise InputError(
                f"{folder} has both {rivals[0]} and {rivals[1]}. Keep one or, to read them "
                f"together, move them into a folder named {table}."
            )
    if others := set(entries).difference(*found.values()):
        shown = listed(path.name for path in others)
        note(f"{folder}: not named after an input table, and not read: {shown}.")
    return found
