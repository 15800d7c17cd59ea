"""The sources of one table: a Python object, a file, or the files below a folder."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from goldline.engine.project import InputTable
from goldline.errors import InputError
from goldline.inputs.decode import FILE_DECODERS
from goldline.inputs.find.subfolders import read_subfolders
from goldline.inputs.parts import Source
from goldline.inputs.reading import Reading

# Only the log of such a table says which of its files still count.
TABLE_LOGS = {"Delta": "_delta_log", "Hudi": ".hoodie", "Iceberg": "metadata/*.metadata.json"}


def find_sources(table: InputTable, given: Any, reading: Reading) -> Iterator[Source]:
    if not isinstance(given, str | os.PathLike):
        yield Source(table, given, table.name, (table.name,))
        return
    root = Path(given)
    if not root.exists():
        raise InputError(f"{root} does not exist.")
    if not root.is_dir():
        yield Source(table, root, str(root), _names(root, root, table))
        return
    files = _files(root, reading)
    meanings = {
        folder: read_subfolders(folder.relative_to(root).parts, table, reading)
        for folder in {file.parent for file in files}
    }
    has_runs = table.name == "extractions" and any("run_id" in c for c, _ in meanings.values())
    for file in files:
        columns, batch = meanings[file.parent]
        names = _names(file, root, table)
        is_beside_runs = has_runs and file.parent == root
        yield Source(table, file, str(file), names, columns, batch, True, is_beside_runs)


def _names(file: Path, root: Path, table: InputTable) -> tuple[str, ...]:
    inside = file.relative_to(root.parent)
    folders = [folder.as_posix() for folder in inside.parents][:-1]
    return (str(file.resolve()), inside.as_posix(), file.name, *folders, table.name)


def _files(root: Path, reading: Reading) -> list[Path]:
    def leave_out(path: Path, why: str) -> None:
        reading.note_among(f"{root}: left out as {why}", path.relative_to(root))

    files, pending, seen = [], [root], set()
    while pending:
        # Links go last, so that `latest` does not take the place of the folder that it points to.
        folder = pending.pop(next((at for at, p in enumerate(pending) if not p.is_symlink()), 0))
        if folder.resolve() in seen:
            leave_out(folder, "links to what is read already")
            continue
        seen.add(folder.resolve())
        _refuse_logged_table(folder)
        for path in sorted(folder.iterdir()):
            if path.name.startswith((".", "~$")) or (path.name[0] == "_" and path.is_dir()):
                leave_out(path, "hidden or temporary")
            elif path.is_dir():
                pending.append(path)
            elif not path.exists():
                raise InputError(f"{path} is a link to nothing. Mend or delete it.")
            elif path.suffix.lower() in FILE_DECODERS:
                files.append(path)
            else:
                leave_out(path, "of no kind that Goldline reads")
    return sorted(files)


def _refuse_logged_table(folder: Path) -> None:
    for kind, log in TABLE_LOGS.items():
        if any(folder.glob(log)):
            raise InputError(
                f"{folder} is a table in the {kind} format, whose files can hold deleted rows. "
                "Export its current rows as Parquet, or pass them to goldline.score()."
            )
