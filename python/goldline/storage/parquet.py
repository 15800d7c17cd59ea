"""OUT/parquet: copies of the marts. It is a link, so that all of its files change at once."""

import uuid
from collections.abc import Collection, Mapping
from pathlib import Path

import duckdb

from goldline.errors import InputError
from goldline.sql import literal

PREFIX = ".parquet-"


def is_wanted(out: Path, is_asked: bool) -> bool:
    """Copies that were published once are kept up, so that their readers never get stale ones."""
    link = out / "parquet"
    if link.is_symlink() and link.readlink().name.startswith(PREFIX):
        return True
    if is_asked and (link.exists() or link.is_symlink()):
        raise InputError(
            f"{link} was not made by Goldline, and the Parquet copies would replace it. "
            "Move it away, or publish without them."
        )
    return is_asked


def write(connection: duckdb.DuckDBPyConnection, relations: Mapping[str, str], out: Path) -> Path:
    folder = out / f"{PREFIX}{uuid.uuid4().hex}"
    folder.mkdir()
    for name, relation in relations.items():
        file = literal(folder / f"{name}.parquet")
        connection.execute(f"copy (from {relation}) to {file} (format parquet)")
    return folder


def swap_in(copies: Path, names: Collection[str]) -> None:
    """Earlier copies go. Anything else that was put among them moves to the new folder."""
    out, own = copies.parent, {f"{name}.parquet" for name in names}
    draft = out / ".parquet.draft"
    draft.unlink(missing_ok=True)
    draft.symlink_to(copies.name, target_is_directory=True)
    draft.replace(out / "parquet")
    for old in set(out.glob(f"{PREFIX}{'[0-9a-f]' * 32}")) - {copies}:
        for file in old.iterdir():
            if file.name in own:
                file.unlink()
            else:
                file.replace(copies / file.name)
        old.rmdir()
