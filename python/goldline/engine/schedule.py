"""Runs steps side by side. DuckDB plans a query on one core, which leaves the others idle."""

from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import suppress
from typing import Protocol, TypeVar

import duckdb

# Each query uses every core once it is planned, so more would only share out the memory.
AT_ONCE = 2


class Step(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def parents(self) -> Sequence[str]: ...


S = TypeVar("S", bound=Step)


def run_on_cursors(
    connection: duckdb.DuckDBPyConnection,
    plan: Sequence[S],
    run: Callable[[duckdb.DuckDBPyConnection, S], None],
) -> None:
    """`run_plan`, with a cursor for each step."""
    cursors: list[duckdb.DuckDBPyConnection] = []

    def run_step(step: S) -> None:
        with connection.cursor() as cursor:
            cursors.append(cursor)
            cursor.execute("set enable_progress_bar = false")
            run(cursor, step)

    def stop() -> None:
        for cursor in list(cursors):
            with suppress(duckdb.ConnectionException):  # it has finished
                cursor.interrupt()

    run_plan(plan, run_step, stop)


def run_plan(plan: Sequence[S], run: Callable[[S], None], stop: Callable[[], None]) -> None:
    """Run each step after its parents. Of several failures, the first in the plan is raised.

    `stop` cuts the running steps short when the caller is interrupted.
    """
    waiting = dict(enumerate(plan))
    unfinished = {step.name for step in plan}
    running: dict[Future[None], int] = {}
    failures: dict[int, BaseException] = {}
    with ThreadPoolExecutor(AT_ONCE) as pool:
        try:
            while waiting or running:
                ready = [at for at, step in waiting.items() if unfinished.isdisjoint(step.parents)]
                for place in ready[: AT_ONCE - len(running)]:
                    running[pool.submit(run, waiting.pop(place))] = place
                for future in wait(running, return_when=FIRST_COMPLETED).done:
                    place = running.pop(future)
                    unfinished.remove(plan[place].name)
                    if error := future.exception():
                        failures[place] = error
                        waiting = {at: step for at, step in waiting.items() if at < place}
        except BaseException:
            stop()
            raise
    if failures:
        raise failures[min(failures)]
