"""Turns whatever stops a command into a message and an exit code."""

import os
import re
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from goldline.errors import GoldlineError, InputError

STOP_SIGNALS = [
    number for number in signal.Signals if number.name in ("SIGINT", "SIGTERM", "SIGHUP")
]
# DuckDB can raise these from any query, and says nothing of what to do.
ADVICE = {
    "Corrupt database file|not a valid DuckDB database|Could not read enough bytes": (
        "warehouse.duckdb is damaged. Restore it from a backup, or give --out a new folder and "
        "start without its loads, frozen sets, issued audits and reported figures."
    ),
    "Out of Memory": "Raise GOLDLINE_MEMORY_LIMIT, or make room in the temporary folder.",
}


def exit_code(command: Callable[[], int]) -> int:
    with _unwinding_on_signals() as received:
        try:
            return command()
        except BrokenPipeError:
            raise
        except (Exception, KeyboardInterrupt, SystemExit) as error:
            # A query that is cut short raises an error of its own.
            if received:
                print("Interrupted. Nothing was left half written.", file=sys.stderr)
                return 128 + received[0]
            if os.environ.get("GOLDLINE_DEBUG"):
                raise
            failure = _explained(error)
            print(f"error: {failure}", file=sys.stderr)
            return failure.exit_code


def _explained(error: BaseException) -> GoldlineError:
    """Python's own exit code for a crash is 1, which a pipeline would take for a regression."""
    if isinstance(error, InputError):
        return error
    for symptom, advice in ADVICE.items():
        if re.search(symptom, str(error)):
            return GoldlineError(f"{error}\n{advice}")
    if isinstance(error, GoldlineError):
        return error
    return GoldlineError(f"{type(error).__name__}: {error} (GOLDLINE_DEBUG=1 says where)")


@contextmanager
def _unwinding_on_signals() -> Iterator[list[int]]:
    """Every request to stop acts like Ctrl-C, so that drafts and temporary files are removed."""
    received: list[int] = []

    def interrupt(number: int, _: object) -> None:
        received.append(number)
        raise KeyboardInterrupt

    is_main = threading.current_thread() is threading.main_thread()
    before = {
        number: signal.signal(number, interrupt)
        for number in STOP_SIGNALS
        if is_main and signal.getsignal(number) != signal.SIG_IGN  # as under nohup
    }
    try:
        yield received
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
