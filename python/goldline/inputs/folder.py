"""Which files in a folder are which input table."""

from collections.abc import Callable, Iterable
from pathlib import Path

from goldline.errors import InputError
from goldline.inputs.names import by_folded, folded

SUFFIXES = [".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".parquet", ".jsonl", ".ndjson", ".json"]
EXTRACTION_FOLDERS = ["results", "predictions"]


def find_inputs(
    folder: Path, tables: Iterable[str], notify: Callable[[str], None]
) -> dict[str, list[Path]]:
    if not folder.is_dir():
        raise InputError(f"{folder} is not a folder. Give the folder that holds your input files.")
    names = by_folded(tables)
    entries = sorted(filter(is_visible, folder.iterdir()))
    found: dict[str, list[Path]] = {}
    for path in entries:
        table = names.get(folded(path.name.partition(".")[0]))
        if table and (path.is_dir() or path.suffix.lower() in SUFFIXES):
            found.setdefault(table, []).append(path)
        elif table and path.suffix.lower() in (".xls", ".ods", ".gz", ".zip"):
            raise InputError(f"Cannot read {path}. Save it as one of: {', '.join(SUFFIXES)}.")
        elif path.suffix.lower() in SUFFIXES:
            notify(f"{path} is not named after an input table, and was not read.")
    for path in entries:
        if path.name in EXTRACTION_FOLDERS and path.is_dir():
            found.setdefault("extractions", [path])
    for table, paths in found.items():
        files = [path.name for path in paths if path.is_file()]
        if len(files) > 1:
            raise InputError(
                f"{folder} has both {files[0]} and {files[1]}. Keep one or, to read them together, "
                f"move them into a folder named {table}."
            )
    return found


def is_visible(path: Path) -> bool:
    """Not a hidden file, Excel's lock file or a marker such as Spark's _SUCCESS."""
    return not path.name.startswith((".", "~$", "_SUCCESS", "__MACOSX"))
