"""Writes the marts to a new file and swaps it in, so that readers never see part of a build."""

import contextlib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

import duckdb

from goldline.engine.schedule import Cursor, run_on_cursors
from goldline.errors import GoldlineError
from goldline.sql import identifier, literal
from goldline.storage import parquet

# BI drivers embed their own DuckDB, and none of 1.x opens a file in the format of 2.0.
OLDEST_READER = "v1.2.0"

# By a column's name, else its type. DuckDB would try every method, and pick a slow one for text.
COMPRESSION = {
    **dict.fromkeys(
        ["expected_value", "extracted_value", "expected_parsed", "extracted_parsed"], "fsst"
    ),
    **dict.fromkeys(["outcome", "error_kind"], "dictionary"),
    **dict.fromkeys(["input", "expected", "got"], "zstd"),
    **dict.fromkeys(["BIGINT", "DATE"], "bitpacking"),
    **dict.fromkeys(["BOOLEAN", "confidence"], "uncompressed"),
    "DOUBLE": "rle",  # a window's figures stand until an audit enters or leaves it
}


@dataclass(frozen=True)
class Model:
    """A built model. A mart with `publish_as_view` in its `meta` has its SQL in `view_code`."""

    alias: str
    relation: str
    is_mart: bool
    description: str
    column_descriptions: Mapping[str, str]
    view_code: str = ""

    @property
    def published_name(self) -> str:
        """With no database, which a view takes to mean its own, whatever the file is called."""
        return f"{'main' if self.is_mart else 'details'}.{identifier(self.alias)}"

    @property
    def draft(self) -> str:
        return f"draft.{self.published_name}"


class Draft:
    """What goes into the new file: the marts, and the other models that their views read."""

    def __init__(self, models: Iterable[Model]) -> None:
        by_relation = {model.relation: model for model in models}
        self._parents = {
            mart.relation: [relation for relation in by_relation if relation in mart.view_code]
            for mart in by_relation.values()
            if mart.is_mart
        }
        wanted = set(self._parents).union(*self._parents.values())
        self.models = {key: model for key, model in by_relation.items() if key in wanted}
        self._written: set[str] = set()

    def write(self, cursor: Cursor, relation: str) -> None:
        """Copy one model, after those that it reads."""
        model = self.models[relation]
        if code := model.view_code:
            for parent in self._parents[relation]:
                code = code.replace(parent, self.models[parent].published_name)
            statements = [f"create view {model.draft} as {code}\n", *_comments("view", model)]
        else:
            statements = [
                f"create table {model.draft} ({_column_definitions(cursor, model)})",
                *_comments("table", model),
                f"insert into {model.draft} from {relation}",
            ]
        cursor.execute(f"begin; {'; '.join(statements)}; commit")
        self._written.add(relation)

    def finish(self, connection: Cursor) -> None:
        """Copy whatever has not been copied."""
        left = {key: self._parents.get(key, []) for key in self.models if key not in self._written}
        run_on_cursors(connection, left, self.write)
        connection.execute("checkpoint draft")


@contextlib.contextmanager
def publishing(
    connection: Cursor, models: Iterable[Model], path: Path, with_parquet: bool = False
) -> Iterator[Draft]:
    """The block finishes the draft and may read it. It stops the publication by raising.

    The caller holds the warehouse's lock, so any draft that is found is a dead build's.
    """
    path = path.resolve()
    file, draft = path.with_name(f".{path.name}.draft"), Draft(models)
    marts = {model.alias: model.draft for model in draft.models.values() if model.is_mart}
    with_parquet = parquet.is_wanted(path.parent, with_parquet)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        for leftover in path.parent.glob(f"{file.name}*"):
            leftover.unlink()
        with _attached(connection, file):
            yield draft
            copies = parquet.write(connection, marts, path.parent) if with_parquet else None
        # A log left by a reader that wrote to the old file does not belong to the new one.
        path.with_name(f"{path.name}.wal").unlink(missing_ok=True)
        file.replace(path)
    except (OSError, duckdb.IOException) as error:
        raise GoldlineError(f"Cannot publish {path}: {error}") from error
    finally:
        with contextlib.suppress(OSError):
            file.unlink()
    try:
        if copies:
            parquet.swap_in(copies, marts)
    except OSError as error:
        raise GoldlineError(f"Published {path}, but its Parquet copies failed: {error}") from error


@contextlib.contextmanager
def _attached(connection: Cursor, file: Path) -> Iterator[None]:
    options = f"storage_version '{OLDEST_READER}', recovery_mode no_wal_writes"
    connection.execute(f"attach {literal(file)} as draft ({options})")
    try:
        connection.execute("create schema draft.details")
        yield
    finally:
        with contextlib.suppress(duckdb.Error):
            connection.execute("detach draft")


def _comments(kind: str, model: Model) -> list[str]:
    return [f"comment on {kind} {model.draft} is {literal(model.description.strip())}"] + [
        f"comment on column {model.draft}.{identifier(column)} is {literal(text)}"
        for column, text in model.column_descriptions.items()
    ]


def _column_definitions(cursor: Cursor, model: Model) -> str:
    rows = cursor.table(model.relation)
    definitions = []
    for name, kind in zip(rows.columns, map(str, rows.types), strict=True):
        method = COMPRESSION.get(name) or COMPRESSION.get(kind)
        compression = f" using compression {method}" if method else ""
        definitions.append(f"{identifier(name)} {kind}{compression}")
    return ", ".join(definitions)
