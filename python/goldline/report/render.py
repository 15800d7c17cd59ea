"""What every report shares: the published marts, the templates and a safe write."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import duckdb
import jinja2

from goldline.engine.connection import connect
from goldline.engine.scratch import Scratch
from goldline.errors import InputError
from goldline.report import formats
from goldline.sql import fetch_rows, literal

type Query = Callable[..., list[dict[str, Any]]]


@contextmanager
def open_published(out: Path) -> Iterator[duckdb.DuckDBPyConnection]:
    """A connection to the marts in a folder, or in the file itself."""
    path = out if out.is_file() else out / "marts.duckdb"
    with Scratch() as spill_folder, connect(spill_folder) as connection:
        connection.execute("set preserve_insertion_order = true")
        try:
            connection.execute(f"attach {literal(path.resolve())} as marts (read_only); use marts")
            fetch_rows(connection, "from publication")
        except duckdb.Error as error:
            cause = f"Cannot open {path}: {error}" if path.exists() else f"{path} does not exist."
            raise InputError(f"{cause} Publish marts there with `goldline run`.") from None
        yield connection


@contextmanager
def published(out: Path) -> Iterator[Query]:
    """A function that queries the published marts."""
    with open_published(out) as connection:
        yield lambda query, *parameters: fetch_rows(connection, query, *parameters)


def markdown_text(text: object) -> str:
    """Text that stays text in a GitHub comment: no markup, link, mention or new table cell."""
    plain = " ".join(str(text).split())
    plain = plain.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    plain = re.sub(r"[\\`*\[\]|~$!]|(?<![^\W_])_|_(?![^\W_])", r"\\\g<0>", plain)
    return re.sub(r"[@#]|:(?=//)|(?<=www)\.", "\\g<0>\u200b", plain)


def render(template: str, **context: Any) -> str:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("goldline.report"),
        autoescape=jinja2.select_autoescape(["html"]),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    for function in (formats.percent, formats.interval, formats.points, formats.words):
        environment.filters[function.__name__] = function
    environment.filters |= {"number": formats.count, "text": markdown_text}
    return environment.get_template(template).render(context)


def write(path: Path, content: str | bytes) -> None:
    draft = path.with_name(f".{path.name}.draft")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(content.encode() if isinstance(content, str) else content)
        draft.replace(path)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from None
