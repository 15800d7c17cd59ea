"""Runs steps side by side. DuckDB plans a query on one core, which leaves the others idle."""

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import suppress
from graphlib import TopologicalSorter

import duckdb

Cursor = duckdb.DuckDBPyConnection
# Each step's parents. One that is not itself a step is already done.
type Plan = Mapping[str, Sequence[str]]

# Each query uses every core once it is planned, so more would only share out the memory.
AT_ONCE = 2


def run_on_cursors(connection: Cursor, plan: Plan, run: Callable[[Cursor, str], None]) -> None:
    """`run_plan`, with a cursor for each step."""
    cursors: list[Cursor] = []

    def run_step(step: str) -> None:
        with connection.cursor() as cursor:
            cursors.append(cursor)
            cursor.execute("set enable_progress_bar = false")
            run(cursor, step)

    def stop() -> None:
        for cursor in list(cursors):
            with suppress(duckdb.ConnectionException):  # it has finished
                cursor.interrupt()

    run_plan(plan, run_step, stop)


def run_plan(plan: Plan, run: Callable[[str], None], stop: Callable[[], None]) -> None:
    """Run each step after its parents. Of several failures, the first in the plan is raised.

    `stop` cuts the running steps short when the caller is interrupted.
    """
    place = {step: number for number, step in enumerate(plan)}
    order = TopologicalSorter({step: plan.keys() & parents for step, parents in plan.items()})
    order.prepare()
    ready: list[str] = []
    running: dict[Future[None], str] = {}
    failure, failed_at = None, len(plan)
    with ThreadPoolExecutor(AT_ONCE) as pool:
        try:
            while True:
                ready = [step for step in (*ready, *order.get_ready()) if place[step] < failed_at]
                ready.sort(key=place.__getitem__)
                while ready and len(running) < AT_ONCE:
                    step = ready.pop(0)
                    running[pool.submit(run, step)] = step
                if not running:
                    break
                for future in wait(running, return_when=FIRST_COMPLETED).done:
                    step = running.pop(future)
                    if future.exception() is None:
                        order.done(step)
                    elif place[step] < failed_at:
                        failure, failed_at = future.exception(), place[step]
        except BaseException:
            stop()
            raise
    if failure:
        raise failure
