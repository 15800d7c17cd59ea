"""Runs nodes side by side. DuckDB plans a query on one core, which leaves the others idle."""

from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait

from goldline.engine.project import Node

# Each query uses every core once it is planned, so more would only share out the memory.
AT_ONCE = 2


def run_plan(plan: Sequence[Node], run: Callable[[Node], None], stop: Callable[[], None]) -> None:
    """Run each node after its parents. Of several failures, the first in the plan is raised.

    `stop` cuts the running nodes short when the caller is interrupted.
    """
    waiting = dict(enumerate(plan))
    unfinished = {node.name for node in plan}
    running: dict[Future[None], int] = {}
    failures: dict[int, BaseException] = {}
    with ThreadPoolExecutor(AT_ONCE) as pool:
        try:
            while waiting or running:
                ready = [at for at, node in waiting.items() if unfinished.isdisjoint(node.parents)]
                for place in ready[: AT_ONCE - len(running)]:
                    running[pool.submit(run, waiting.pop(place))] = place
                for future in wait(running, return_when=FIRST_COMPLETED).done:
                    place = running.pop(future)
                    unfinished.remove(plan[place].name)
                    if error := future.exception():
                        failures[place] = error
                        waiting = {at: node for at, node in waiting.items() if at < place}
        except BaseException:
            stop()
            raise
    if failures:
        raise failures[min(failures)]
