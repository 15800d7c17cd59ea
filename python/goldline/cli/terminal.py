"""Progress on standard error, and tables on standard output."""

import itertools
import re
import sys
from collections.abc import Callable, Collection, Iterable, Sequence

from rich import box
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn
from rich.table import Table
from rich.text import Text

from goldline.engine.build import Build
from goldline.engine.project import Node
from goldline.engine.schedule import Cursor

STEPS_A_LINE = 40


def plain(text: object) -> str:
    """Users' text, without the control characters that a terminal would act on."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", str(text))


def say(text: str) -> None:
    print(plain(text), file=sys.stderr, flush=True)


def run_with_progress(
    build: Build, names: Collection[str], on_built: Callable[[Cursor, Node], None] | None = None
) -> None:
    """A log gets a few lines in place of the bar."""
    total = len(build.plan(names))
    console = Console(stderr=True)
    columns = (BarColumn(), MofNCompleteColumn(), TimeElapsedColumn(), "{task.description}")
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task("", total=total)
        finished = itertools.count()

        def advance(cursor: Cursor, node: Node) -> None:
            if on_built:
                on_built(cursor, node)
            done = next(finished)  # two models may finish at once
            name = node.name.rpartition("__")[2]
            if not console.is_terminal and done % STEPS_A_LINE == 0:
                say(f"Building {done + 1}/{total}: {name}")
            bar.update(task, advance=1, description=name)

        build.run(names, advance)


def print_table(title: str, headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """A heading that starts with # is over numbers."""
    table = Table(
        title=Text(plain(title)), title_justify="left", box=box.SIMPLE_HEAD, padding=(0, 1, 0, 0)
    )
    for heading in headings:
        is_number = heading.startswith("#")
        table.add_column(
            heading.lstrip("#"), justify="right" if is_number else "left", overflow="fold"
        )
    for row in rows:
        table.add_row(*(Text(plain(cell)) for cell in row))
    console = Console(width=None if sys.stdout.isatty() else 240)
    # On a closed pipe Rich would exit with 1, which means a regression.
    console.on_broken_pipe = _raise_broken_pipe  # type: ignore[method-assign]
    console.print(table)


def _raise_broken_pipe() -> None:
    raise BrokenPipeError
