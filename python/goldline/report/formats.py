"""Figures as text."""

from functools import cache, lru_cache

import duckdb
import jinja2

from goldline.engine.project import ROOT


@lru_cache(maxsize=4096)
def percent(share: float | None, threshold: float | None = None) -> str:
    """As the alerts spell it: rounded down, so that it never contradicts a status."""
    if share is None:
        return "–"
    with _percent_macro().cursor() as cursor:
        [(text,)] = cursor.execute("select percent_text(?, ?)", [share, threshold]).fetchall()
    return str(text)


@cache
def _percent_macro() -> duckdb.DuckDBPyConnection:
    macro = (ROOT / "macros/statistics/percent_text.sql").read_text("utf-8")
    call = "{{ percent_text('share::double', 'threshold::double') }}"
    body = jinja2.Template(macro + call).render()
    connection = duckdb.connect()
    connection.execute(f"create macro percent_text(share, threshold) as {body}").fetchall()
    return connection


def interval(low: float | None, high: float | None, threshold: float | None = None) -> str:
    return "–" if low is None else f"{percent(low, threshold)} to {percent(high, threshold)}"


def points(change: float | None) -> str:
    return "–" if change is None else f"{change * 100:+.2f}"


def count(number: int | None) -> str:
    return "–" if number is None else f"{number:,}"


def words(name: str) -> str:
    return name.replace("_", " ")
